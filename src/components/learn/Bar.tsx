import type { JSX } from 'react';
import { href } from '#links/paths.ts';

interface BarProps {
  heading: string;
  /** From 0. The recap is one past the last step. */
  at: number;
  of: number;
  /** Left out at the first step, where the way back is to the list of lessons. */
  onBack?: () => void;
  skip?: { label: string; run: () => void };
}

export function Bar({ heading, at, of, onBack, skip }: BarProps): JSX.Element {
  return (
    <div className="lesson-bar">
      {onBack ? (
        <button className="button minor" onClick={onBack}>
          Back
        </button>
      ) : (
        <a className="button minor" href={href('/learn/')}>
          Lessons
        </a>
      )}
      <p>
        <b>{heading}</b>
        <span className="unseen">{at < of ? `Step ${at + 1} of ${of}` : 'Recap'}</span>
        <span className="steps" aria-hidden="true">
          {Array.from({ length: of }, (_, step) => (
            <span key={step} className={step < at ? 'done' : step === at ? 'now' : undefined} />
          ))}
        </span>
      </p>
      {skip && (
        <button className="button minor" onClick={skip.run}>
          {skip.label}
        </button>
      )}
    </div>
  );
}
