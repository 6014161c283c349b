import { use, type JSX } from 'react';
import { href } from '../../browser/links.ts';
import type { Lesson, Step } from '../../teaching/lessons/step.ts';
import { countWord } from '../../teaching/words.ts';
import type { PageLink } from '../site/collections.ts';
import { useFocusOnChange } from '../ui/hooks.ts';
import { ShortRulesContext } from '../ui/Island.tsx';
import { Mark } from '../ui/Mark.tsx';
import { RecapRules } from './RecapRules.tsx';

export type Link = Pick<PageLink, 'path' | 'title'>;

interface RecapProps extends Pick<Lesson, 'recap'> {
  /** The steps that keep the lesson from being checked off. */
  left: Step[];
  next: Link;
  takesFocus: boolean;
  onGo: (step: string) => void;
}

export function Recap({ recap, left, next, takesFocus, onGo }: RecapProps): JSX.Element {
  const ref = useFocusOnChange<HTMLHeadingElement>(null, takesFocus);
  const [skipped] = left;
  return (
    <>
      <div className="recap stack">
        <h2 className={skipped ? 'callout' : 'callout right'} tabIndex={-1} ref={ref}>
          {skipped ? (
            'Recap'
          ) : (
            <>
              <Mark result="right" /> Lesson done. To recap:
            </>
          )}
        </h2>
        <RecapRules recap={recap} shortRules={use(ShortRulesContext)} />
      </div>
      <div className="controls stack">
        {skipped && (
          <button className="button" onClick={() => onGo(skipped.id)}>
            Try the {left.length > 1 ? `${countWord(left.length)} steps` : 'step'} you skipped
          </button>
        )}
        <a className="button primary" href={href(next.path)} rel="next">
          Next: {next.title}
        </a>
      </div>
    </>
  );
}
