import { useMemo, useState, type JSX, type ReactNode } from 'react';
import { NotLoaded } from './Failure.tsx';
import { Fold } from './Fold.tsx';
import { useLoaded } from './use-loaded.ts';

const loadQrCodes = (): Promise<typeof import('#browser/qr.ts')> => import('#browser/qr.ts');

interface ShareProps {
  url: string;
  what: string;
  /** Other things to do with it. */
  children?: ReactNode;
}

/** A link to copy, and the same link as a QR code. */
export function Share({ url, what, children }: ShareProps): JSX.Element {
  const { value: qrCodes, retry } = useLoaded(loadQrCodes);
  const qr = useMemo(() => qrCodes?.qrShape(url), [qrCodes, url]);
  const [copied, setCopied] = useState<{ url: string; words: string }>();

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
      {retry ? (
        <NotLoaded what="The square to scan" onRetry={retry} />
      ) : (
        <svg
          className="qr"
          viewBox={`0 0 ${qr?.size ?? 1} ${qr?.size ?? 1}`}
          role="img"
          aria-label={`QR code for ${what}`}
        >
          <path d={qr?.path} />
        </svg>
      )}
      <div className="stack">
        <label className="field">
          <span>Link to {what}</span>
          <input className="input" readOnly value={url} onFocus={(event) => event.target.select()} />
        </label>
        <button className="button" onClick={copy}>
          Copy link
        </button>
        <p role="status" className="small quiet">
          {copied?.url === url ? copied.words : qr && 'Or point another phone’s camera at the square.'}
        </p>
        {children}
      </div>
    </div>
  );
}

/** Keeps the QR code's script off the page until someone asks for it. */
export const ShareFold = ({ summary, ...share }: ShareProps & { summary: string }): JSX.Element => (
  <Fold summary={summary}>
    <Share {...share} />
  </Fold>
);
