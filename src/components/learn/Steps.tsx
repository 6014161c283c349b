import type { JSX, ReactNode } from 'react';
import type { PageLink } from '#components/shared/site/collections.ts';
import { Bookmarked } from '#components/ui/Bookmarked.tsx';
import { Island } from '#components/ui/Island.tsx';
import type { TableRules } from '#engine/table-rules.ts';
import { stepOf, stepsLeft } from '#machines/lesson.ts';
import type { Place } from '#storage/bookmark.ts';
import { NO_CHOICE } from '#teaching/lessons/judge.ts';
import { RECAP, type Step } from '#teaching/lessons/step.ts';
import type { ShortRules } from '#teaching/rulings/short-rules.ts';
import { Bar } from './Bar.tsx';
import { StepScreen } from './StepScreen.tsx';
import { useLesson } from './use-lesson.ts';

/** What the screen after the last step is given. */
export interface Outcome {
  steps: Step[];
  /** Those that she skipped or, in the check, missed. */
  left: Step[];
  /** She has done at least one step. */
  hasBegun: boolean;
  tableRules: TableRules;
  takesFocus: boolean;
  onGo: (step?: string) => void;
}

export interface StepsProps {
  slug: string;
  heading: string;
  /** The way through the course. */
  lessons: (Pick<PageLink, 'path' | 'title'> & { slug: string; number: number })[];
  shortRules?: ShortRules;
  /** The first step, drawn by the build, which stands in until the page can answer a tap. */
  children?: ReactNode;
}

type Course = StepsProps & { isCheck?: boolean; ending: (outcome: Outcome) => JSX.Element };

function Screens({
  slug,
  heading,
  isCheck = false,
  ending,
  place,
}: Course & { place: Place<'lesson-place'> }): JSX.Element {
  const { state, send, tableRules, hasMoved } = useLesson(slug, isCheck, place);
  const { steps, solved, isDone } = state.context;
  const step = stepOf(state.context);
  const at = step ? steps.indexOf(step) : steps.length;
  const go = (id = RECAP): void => send({ type: 'GO', step: id });
  const [before, after] = [steps[at - 1], steps[at + 1]];
  const onward = { label: after?.leadIn ?? 'Next', run: () => go(after?.id) };
  const skip = isCheck
    ? { label: 'Not sure', run: () => send({ type: 'TRY', choice: NO_CHOICE }) }
    : { ...onward, label: solved.includes(step?.id ?? '') ? 'Forward' : 'Skip' };

  return (
    <div className="lesson" data-frame data-at={step?.id ?? RECAP} data-rack-words={step?.picture.words}>
      <Bar
        heading={heading}
        at={at}
        of={steps.length}
        onBack={before && (() => go(before.id))}
        skip={step && !isDone ? skip : undefined}
      />
      {step ? (
        <StepScreen {...{ step, state, send }} next={onward} takesFocus={hasMoved} />
      ) : (
        ending({
          steps,
          left: stepsLeft(state.context),
          hasBegun: solved.length > 0,
          tableRules,
          takesFocus: hasMoved,
          onGo: go,
        })
      )}
    </div>
  );
}

/** The run of steps that a lesson and the check share. */
export const Steps = (course: Course): JSX.Element => (
  <Island shortRules={course.shortRules} placeholder={course.children}>
    <Bookmarked kind="lesson-place" id={course.slug}>
      {(place) => <Screens {...course} place={place} />}
    </Bookmarked>
  </Island>
);
