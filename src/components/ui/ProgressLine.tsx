import type { JSX } from 'react';
import './progress.css';

/** `at` counts from 0. */
export const ProgressBar = ({ at, of }: { at: number; of: number }): JSX.Element => (
  <span className="steps" aria-hidden="true">
    {Array.from({ length: of }, (_, step) => (
      <span key={step} className={step < at ? 'done' : step === at ? 'now' : undefined} />
    ))}
  </span>
);

export const ProgressLine = ({ at, of, words }: { at: number; of: number; words: string }): JSX.Element => (
  <p className="progress-line">
    <span>{words}</span>
    <ProgressBar at={at} of={of} />
  </p>
);
