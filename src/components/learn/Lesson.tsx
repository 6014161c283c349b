import { use, type JSX } from 'react';
import type { PageLink } from '#components/shared/site/collections.ts';
import { ShortRulesContext } from '#components/ui/Island.tsx';
import { Mark } from '#components/ui/Mark.tsx';
import { useFocusOnChange } from '#components/ui/use-attention.ts';
import { useSaved } from '#components/ui/use-saved.ts';
import { href } from '#links/paths.ts';
import { lessonAfter } from '#teaching/lessons/course.ts';
import type { Lesson as WholeLesson } from '#teaching/lessons/step.ts';
import { countWord } from '#teaching/narration/words.ts';
import { holdsAt } from '#teaching/rulings/settings.ts';
import { courseProgressIn } from './course-progress.ts';
import { RecapRules } from './RecapRules.tsx';
import { Steps, type Outcome, type StepsProps } from './Steps.tsx';

interface LessonProps extends StepsProps, Pick<WholeLesson, 'recap'> {
  afterTheCourse: Pick<PageLink, 'path' | 'title'>;
}

function Recap({
  slug,
  recap,
  steps,
  left,
  hasBegun,
  lessons,
  afterTheCourse,
  tableRules,
  takesFocus,
  onGo,
}: LessonProps & Outcome): JSX.Element {
  const ref = useFocusOnChange<HTMLHeadingElement>(null, takesFocus);
  const standing = courseProgressIn(useSaved());
  const [skipped] = standing.finished.includes(slug) ? [] : left;
  const nextSlug = lessonAfter(
    slug,
    lessons.map((lesson) => lesson.slug),
    standing,
  );
  const next = lessons.find((lesson) => lesson.slug === nextSlug) ?? afterTheCourse;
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
        {skipped && !hasBegun && (
          <button className="button" onClick={() => onGo(steps[0]?.id)}>
            Start this lesson
          </button>
        )}
        {skipped && hasBegun && (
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
