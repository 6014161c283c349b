import { useMachine } from '@xstate/react';
import { useEffect, useMemo, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { changeAnchor, readQuery } from '../../browser/links.ts';
import { readSaved, save, saveAnswer, saveTableRules } from '../../browser/store.ts';
import type { TableRules } from '../../engine/table-rules.ts';
import {
  hasStep,
  lessonMachine,
  progressOf,
  stepOf,
  stepsLeft,
  type LessonContext,
  type LessonEvent,
} from '../../machines/lesson.ts';
import type { Place } from '../../storage/place.ts';
import { ONLY } from '../../storage/records.ts';
import { rulesWithLink } from '../../storage/table-rules-link.ts';
import { placementOf } from '../../teaching/lessons/course.ts';
import { RECAP, type Step } from '../../teaching/lessons/step.ts';
import { useTableRules } from '../ui/use-saved.ts';

export type LessonState = SnapshotFrom<typeof lessonMachine>;

const anchor = (): string => location.hash.slice(1);

/** Each step's data stands beside its words in the page, where it adds little to the page's weight. */
const readSteps = (): Step[] =>
  [...document.querySelectorAll('script[data-step]')].map(({ textContent }) => JSON.parse(textContent));

/** Only a first try says what she knew. */
function noteAnswer(context: LessonContext): void {
  const { attempt, slip, solved, missed, step: id } = context;
  const step = stepOf(context);
  const sets = step?.task.kind === 'choose' && step.task.choices[attempt.choice]?.sets;
  if (sets) saveTableRules(sets);
  const rule = slip ? slip.rule : step?.rule;
  if (rule && ![...solved, ...missed].includes(id)) saveAnswer(rule, !slip);
}

function noteOutcome(slug: string, context: LessonContext): void {
  const left = stepsLeft(context);
  if (context.isCheck) {
    if (context.step === RECAP) save('placement', ONLY, placementOf(context.steps, left));
  } else if (left.length === 0 && !readSaved().get('lesson', slug))
    save('lesson', slug, { finishedAt: Date.now() });
}

interface LessonControl {
  state: LessonState;
  send: (event: LessonEvent) => void;
  tableRules: TableRules;
  /** A tap or Back led to this step, and not the page's loading. */
  hasMoved: boolean;
}

export function useLesson(slug: string, isCheck: boolean, place: Place<'lesson-place'>): LessonControl {
  const own = useTableRules();
  const tableRules = useMemo(() => rulesWithLink(own, readQuery()), [own]);
  const [input] = useState(() => ({
    allSteps: readSteps(),
    tableRules,
    isCheck,
    progress: place.read(),
    named: anchor(),
  }));
  const [hasMoved, setMoved] = useState(false);
  const [state, send, actor] = useMachine(
    lessonMachine.provide({
      actions: {
        noteAnswer: ({ context }) => place.isCurrent() && noteAnswer(context),
        notePlace({ context }) {
          setMoved(true);
          if (anchor() !== context.step) changeAnchor('pushState', context.step);
          if (place.save(progressOf(context))) noteOutcome(slug, context);
        },
      },
    }),
    { input },
  );
  useEffect(() => send({ type: 'RULES', tableRules }), [send, tableRules]);

  useEffect(() => {
    const { steps, step } = actor.getSnapshot().context;
    // Another anchor, such as a drill's, is left as it is.
    if (!anchor() || (hasStep(input.allSteps, anchor()) && !hasStep(steps, anchor())))
      changeAnchor('replaceState', step);
    const followAddress = (): void => actor.send({ type: 'GO', step: anchor() });
    addEventListener('popstate', followAddress);
    return () => removeEventListener('popstate', followAddress);
  }, [actor, input]);

  return { state, send, tableRules, hasMoved };
}
