import type { JSX } from 'react';
import { MinorButton } from '#components/ui/Button.tsx';
import { ProgressBar } from '#components/ui/ProgressLine.tsx';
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
        <MinorButton onClick={onBack}>Back</MinorButton>
      ) : (
        <a className="button minor" href={href('/learn/')}>
          Lessons
        </a>
      )}
      <p>
        <b>{heading}</b>
        <span className="unseen">{at < of ? `Step ${at + 1} of ${of}` : 'Recap'}</span>
        <ProgressBar at={at} of={of} />
      </p>
      {skip && <MinorButton onClick={skip.run}>{skip.label}</MinorButton>}
    </div>
  );
}
