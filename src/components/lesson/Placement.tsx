import type { JSX } from 'react';
import { href } from '../../browser/links.ts';
import { answerTo } from '../../teaching/lessons/answers.ts';
import type { Step } from '../../teaching/lessons/step.ts';
import { useFocusOnChange } from '../ui/hooks.ts';
import type { Link } from './Recap.tsx';
import { Runs } from './Words.tsx';

interface PlacementProps {
  missed: Step[];
  asked: number;
  needed: (Link & { number: number })[];
  takesFocus: boolean;
  onAgain: () => void;
}

/** The end of the check. */
export function Placement({ missed, asked, needed, takesFocus, onAgain }: PlacementProps): JSX.Element {
  const ref = useFocusOnChange<HTMLHeadingElement>(null, takesFocus);
  const [first] = needed;
  return (
    <div className="recap stack">
      <h2 className="callout right" tabIndex={-1} ref={ref}>
        You knew {asked - missed.length} of {asked}.
      </h2>
      <p>
        {first
          ? `${needed.length > 1 ? 'These are the lessons' : 'This is the lesson'} for you.`
          : 'You need none of the lessons. Go and play!'}
      </p>
      <a className="button primary" href={href(first?.path ?? '/practice/')}>
        {first ? `Start with: ${first.title}` : 'Play a hand'}
      </a>
      {first && (
        <ul className="bare needed" aria-label="Lessons for you">
          {needed.map(({ path, title, number }) => (
            <li key={path}>
              <a href={href(path)}>
                {number}. {title}
              </a>
            </li>
          ))}
        </ul>
      )}
      {first && (
        <details className="fold">
          <summary>The answers you missed</summary>
          <ul className="recap-rules">
            {missed.map(({ id, title, story, ask, task }) => (
              <li key={id}>
                <b>{title}.</b> <Runs of={story.flat()} /> {ask} <b>Answer: {answerTo(task)}.</b>
              </li>
            ))}
          </ul>
        </details>
      )}
      <button className="button" onClick={onAgain}>
        Take the check again
      </button>
    </div>
  );
}
