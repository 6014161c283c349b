import { useEffect, useState, type JSX } from 'react';

/** A link to copy, and the same link as a QR code. */
export function Share({ url, what }: { url: string; what: string }): JSX.Element {
  const [qr, setQr] = useState<{ size: number; path: string }>();
  const [copied, setCopied] = useState<{ url: string; words: string }>();
  useEffect(() => {
    void import('../../browser/qr.ts').then(({ qrShape }) => setQr(qrShape(url)));
  }, [url]);

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setCopied({ url, words: 'Copied. Paste it into a message.' });
    } catch {
      setCopied({ url, words: 'This browser would not copy it. Select the link and copy it yourself.' });
    }
  }

  return (
    <div className="share">
      <svg
        className="qr"
        viewBox={`0 0 ${qr?.size ?? 1} ${qr?.size ?? 1}`}
        role="img"
        aria-label={`QR code for ${what}`}
      >
        <path d={qr?.path} />
      </svg>
      <div className="stack">
        <label className="field">
          <span>Link to {what}</span>
          <input className="input" readOnly value={url} onFocus={(event) => event.target.select()} />
        </label>
        <button className="button" onClick={copy}>
          Copy link
        </button>
        <p role="status" className="small quiet">
          {copied?.url === url ? copied.words : 'Or point another phone’s camera at the square.'}
        </p>
      </div>
    </div>
  );
}

/** Keeps the QR code's script off the page until someone asks for it. */
export function ShareFold({
  summary,
  ...share
}: {
  summary: string;
  url: string;
  what: string;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details className="fold" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {open && <Share {...share} />}
    </details>
  );
}
