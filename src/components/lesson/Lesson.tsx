import type { JSX, ReactNode } from 'react';
import { stepOf, stepsLeft } from '../../machines/lesson.ts';
import type { Place } from '../../storage/place.ts';
import { placementOf } from '../../teaching/lessons/course.ts';
import { NO_CHOICE } from '../../teaching/lessons/judge.ts';
import { RECAP, type Lesson as WholeLesson } from '../../teaching/lessons/step.ts';
import { holdsAt } from '../../teaching/settings.ts';
import type { ShortRules } from '../../teaching/short-rules.ts';
import { Island } from '../ui/Island.tsx';
import { KeptPlace } from '../ui/KeptPlace.tsx';
import { useSaved } from '../ui/use-saved.ts';
import { Bar } from './Bar.tsx';
import { Placement } from './Placement.tsx';
import { Recap, type Link } from './Recap.tsx';
import { StepScreen } from './StepScreen.tsx';
import { useLesson } from './use-lesson.ts';

interface LessonProps extends Pick<WholeLesson, 'recap'> {
  slug: string;
  heading: string;
  next: Link;
  /** Given for the check alone, which lists the ones that she needs. */
  lessons?: (Link & { slug: string; number: number })[];
}

function Screens({
  slug,
  heading,
  recap,
  next,
  lessons,
  place,
}: LessonProps & { place: Place<'lesson-place'> }): JSX.Element {
  const { state, send, tableRules, hasMoved } = useLesson(slug, !!lessons, place);
  const isFinished = useSaved().get('lesson', slug) !== undefined;
  const { steps, solved, isDone } = state.context;
  const step = stepOf(state.context);
  const at = step ? steps.indexOf(step) : steps.length;
  const left = stepsLeft(state.context);
  const go = (id = RECAP): void => send({ type: 'GO', step: id });
  const [before, after] = [steps[at - 1], steps[at + 1]];
  const onward = { label: after?.leadIn ?? 'Next', run: () => go(after?.id) };
  const skip = lessons
    ? { label: 'Not sure', run: () => send({ type: 'TRY', choice: NO_CHOICE }) }
    : { ...onward, label: solved.includes(step?.id ?? '') ? 'Forward' : 'Skip' };
  const { needed } = placementOf(steps, left);

  return (
    <div className="lesson" data-frame data-at={step?.id ?? RECAP} data-rack-words={step?.picture.words}>
      <Bar
        heading={heading}
        at={at}
        of={steps.length}
        onBack={before && (() => go(before.id))}
        skip={step && !isDone ? skip : undefined}
      />
      {step && <StepScreen {...{ step, state, send }} next={onward} takesFocus={hasMoved} />}
      {!step && lessons && (
        <Placement
          missed={left}
          asked={steps.length}
          needed={lessons.filter((lesson) => needed.includes(lesson.slug))}
          takesFocus={hasMoved}
          onAgain={() => go(steps[0]?.id)}
        />
      )}
      {!step && !lessons && (
        <Recap
          recap={{ ...recap, rules: recap.rules.filter((rule) => holdsAt(tableRules, rule)) }}
          left={isFinished ? [] : left}
          next={next}
          takesFocus={hasMoved}
          onGo={go}
        />
      )}
    </div>
  );
}

/** `children` is the first step, drawn by the build, which stands in until the lesson can answer a tap. */
export function Lesson({
  shortRules,
  children,
  ...lesson
}: LessonProps & { shortRules: ShortRules; children?: ReactNode }): JSX.Element {
  return (
    <Island shortRules={shortRules} placeholder={children}>
      <KeptPlace kind="lesson-place" id={lesson.slug}>
        {(place) => <Screens {...lesson} place={place} />}
      </KeptPlace>
    </Island>
  );
}
