import { use, type JSX } from 'react';
import { href } from '../../browser/links.ts';
import type { Lesson as WholeLesson } from '../../teaching/lessons/step.ts';
import { holdsAt } from '../../teaching/settings.ts';
import { countWord } from '../../teaching/words.ts';
import type { PageLink } from '../site/collections.ts';
import { useFocusOnChange } from '../ui/hooks.ts';
import { ShortRulesContext } from '../ui/Island.tsx';
import { Mark } from '../ui/Mark.tsx';
import { useSaved } from '../ui/use-saved.ts';
import { RecapRules } from './RecapRules.tsx';
import { Steps, type Outcome, type StepsProps } from './Steps.tsx';

interface LessonProps extends StepsProps, Pick<WholeLesson, 'recap'> {
  next: Pick<PageLink, 'path' | 'title'>;
}

function Recap({
  slug,
  recap,
  left,
  next,
  tableRules,
  takesFocus,
  onGo,
}: LessonProps & Outcome): JSX.Element {
  const ref = useFocusOnChange<HTMLHeadingElement>(null, takesFocus);
  const [skipped] = useSaved().get('lesson', slug) ? [] : left;
  const rules = recap.rules.filter((rule) => holdsAt(tableRules, rule));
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
        <RecapRules recap={{ ...recap, rules }} shortRules={use(ShortRulesContext)} />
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

export const Lesson = (lesson: LessonProps): JSX.Element => (
  <Steps {...lesson} ending={(outcome) => <Recap {...lesson} {...outcome} />} />
);
