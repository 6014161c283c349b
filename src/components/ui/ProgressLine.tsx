import type { JSX } from 'react';

export function ProgressLine({
  at,
  of,
  noun,
  about,
}: {
  at: number;
  of: number;
  noun: string;
  about?: string;
}): JSX.Element {
  return (
    <p className="progress-line">
      <span>
        {noun} {at + 1} of {of}
        {about && ` · ${about}`}
      </span>
      <span className="steps" aria-hidden="true">
        {Array.from({ length: of }, (_, step) => (
          <span key={step} className={step < at ? 'done' : step === at ? 'now' : undefined} />
        ))}
      </span>
    </p>
  );
}
