import { useMachine } from '@xstate/react';
import { useEffect, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { readSaved, save, saveAnswer, saveTableRules } from '#browser/store.ts';
import type { TableRules } from '#engine/table-rules.ts';
import { changeAnchor } from '#links/paths.ts';
import {
  lessonMachine,
  progressOf,
  stepFor,
  stepOf,
  stepsLeft,
  type LessonContext,
  type LessonEvent,
} from '#machines/lesson.ts';
import type { Place } from '#storage/bookmark.ts';
import { ONLY } from '#storage/records.ts';
import { placementOf } from '#teaching/lessons/course.ts';
import { RECAP, type Step } from '#teaching/lessons/step.ts';
import type { SettingKey } from '#teaching/rulings/settings.ts';
import { useLessonRules } from './use-lesson-rules.ts';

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

/** The table rules that her step asks her about. */
function settingsAsked(context: LessonContext): SettingKey[] {
  const task = stepOf(context)?.task;
  const choices = task?.kind === 'choose' ? task.choices : [];
  return choices.flatMap(({ sets = {} }) => Object.keys(sets) as SettingKey[]);
}

/** Once another tab has moved her on, a step in this page's address is out of date. */
const stepNamed = (place: Place<'lesson-place'>): string =>
  (place.turn > 0 ? place.read()?.step : undefined) ?? anchor();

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
  const [tableRules, followOwnRules] = useLessonRules();
  const [input] = useState(() => ({
    allSteps: readSteps(),
    tableRules,
    isCheck,
    progress: place.read(),
    named: stepNamed(place),
  }));
  const [hasMoved, setMoved] = useState(false);
  const [state, send, actor] = useMachine(
    lessonMachine.provide({
      actions: {
        noteAnswer({ context }) {
          if (!place.isCurrent()) return;
          noteAnswer(context);
          const settings = settingsAsked(context);
          if (settings.length > 0) followOwnRules(settings);
        },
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

  // The address names the step on screen. Another anchor, such as a drill's, is left as it is.
  useEffect(() => {
    const { context } = actor.getSnapshot();
    if (anchor() !== context.step && (!anchor() || stepFor(context, anchor())))
      changeAnchor('replaceState', context.step);
  }, [actor, tableRules]);

  useEffect(() => {
    function followAddress(): void {
      const step = stepFor(actor.getSnapshot().context, anchor());
      if (!step) return;
      if (step !== anchor()) changeAnchor('replaceState', step);
      actor.send({ type: 'GO', step });
    }
    addEventListener('popstate', followAddress);
    return () => removeEventListener('popstate', followAddress);
  }, [actor]);

  return { state, send, tableRules, hasMoved };
}
