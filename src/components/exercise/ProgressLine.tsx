import type { JSX } from 'react';

export function ProgressLine({ at, of, noun }: { at: number; of: number; noun: string }): JSX.Element {
  return (
    <p className="progress-line">
      {noun} {at + 1} of {of}
      <span className="steps" aria-hidden="true">
        {Array.from({ length: of }, (_, step) => (
          <span key={step} className={step < at ? 'done' : step === at ? 'now' : undefined} />
        ))}
      </span>
    </p>
  );
}
