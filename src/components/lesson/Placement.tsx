import type { JSX } from 'react';
import { href } from '../../browser/links.ts';
import { useFocusOnChange } from '../ui/hooks.ts';
import type { Link } from './Recap.tsx';

interface PlacementProps {
  right: number;
  asked: number;
  needed: (Link & { number: number })[];
  takesFocus: boolean;
  onAgain: () => void;
}

/** The end of the check. */
export function Placement({ right, asked, needed, takesFocus, onAgain }: PlacementProps): JSX.Element {
  const ref = useFocusOnChange<HTMLHeadingElement>(null, takesFocus);
  const [first] = needed;
  return (
    <div className="recap stack">
      <h2 className="callout right" tabIndex={-1} ref={ref}>
        You knew {right} of {asked}.
      </h2>
      <p>
        {first
          ? `${needed.length > 1 ? 'These lessons cover' : 'This lesson covers'} the rest. You can leave the others.`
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
      <button className="button" onClick={onAgain}>
        Take the check again
      </button>
    </div>
  );
}
