import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { readSaved, save, saveTableRules } from '#browser/store.ts';
import { useSaving } from '#components/ui/use-saving.ts';
import type { TableRules } from '#engine/table-rules.ts';
import { changeAnchor, onNavigate, readAnchor } from '#links/history.ts';
import {
  lessonMachine,
  progressOf,
  stepFor,
  stepsLeft,
  type LessonContext,
  type LessonEvent,
  type LessonState,
} from '#machines/lesson.ts';
import type { Bookmark } from '#storage/bookmark.ts';
import { ONLY } from '#storage/records.ts';
import { placementOf } from '#teaching/lessons/course.ts';
import { RECAP, type Step } from '#teaching/lessons/step.ts';
import type { SettingKey } from '#teaching/rulings/settings.ts';
import { useLessonRules } from './use-lesson-rules.ts';

/** Each step's data stands beside its words in the page, where it adds little to the page's weight. */
const readSteps = (): Step[] =>
  [...document.querySelectorAll('script[data-step]')].map(({ textContent }) => JSON.parse(textContent));

function saveOutcome(slug: string, context: LessonContext): void {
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

export function useLesson(slug: string, isCheck: boolean, bookmark: Bookmark<'lesson-place'>): LessonControl {
  const [tableRules, followOwnRules] = useLessonRules();
  const [input] = useState(() => {
    const progress = bookmark.read();
    // Once another tab has moved on, a step in this page's address is out of date.
    const named = (bookmark.generation > 0 && progress?.step) || readAnchor();
    return { allSteps: readSteps(), tableRules, isCheck, progress, named };
  });
  const [hasMoved, setMoved] = useState(false);
  const [state, send, actor] = useMachine(lessonMachine, { input });
  useSaving(actor, bookmark, ({ context }) => {
    setMoved(true);
    if (readAnchor() !== context.step) changeAnchor('push', context.step);
    if (bookmark.save(progressOf(context))) saveOutcome(slug, context);
  });
  // A step may ask how the learner's table plays.
  const onChoice = useEffectEvent(({ task }: Step, choice: number) => {
    const offered = task.kind === 'choose' ? task.choices.map(({ sets }) => sets) : [];
    const asked = offered.flatMap((sets = {}) => Object.keys(sets) as SettingKey[]);
    if (asked.length === 0 || !bookmark.isCurrent()) return;
    if (offered[choice]) saveTableRules(offered[choice]);
    followOwnRules(asked);
  });
  useEffect(() => actor.on('chose', ({ step, choice }) => onChoice(step, choice)).unsubscribe, [actor]);
  // The address names the step on screen. Another anchor, such as a drill's, is left as it is.
  useEffect(() => {
    actor.send({ type: 'RULES', tableRules });
    const [{ context }, anchor] = [actor.getSnapshot(), readAnchor()];
    if (anchor !== context.step && (!anchor || stepFor(context, anchor)))
      changeAnchor('replace', context.step);
  }, [actor, tableRules]);
  useEffect(() => {
    return onNavigate(() => {
      const step = stepFor(actor.getSnapshot().context, readAnchor());
      if (step && step !== readAnchor()) changeAnchor('replace', step);
      if (step) actor.send({ type: 'GO', step });
    });
  }, [actor]);
  return { state, send, tableRules, hasMoved };
}
