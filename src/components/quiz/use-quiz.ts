import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { fromPromise } from 'xstate';
import { saveAnswer } from '#browser/store.ts';
import { loadRound } from '#components/shared/question/load-round.ts';
import { useBookmark } from '#components/ui/use-saved.ts';
import { quizMachine, type RoundInHand } from '#machines/quiz.ts';
import { onPresentCard } from '#storage/card-editions.ts';
import { roundId } from '#storage/records.ts';
import { latestMark } from '#teaching/questions/marks.ts';
import type { Plan } from '#teaching/questions/plan.ts';

/** The quiz machine, opened on this plan's round where she left it, or on the menu. */
export function useQuiz(plan: Plan | null): ReturnType<typeof useMachine<typeof quizMachine>> {
  const place = useBookmark('round', plan ? roundId(plan) : '');

  function inHandNow(): RoundInHand | null {
    if (!plan) return null;
    const saved = place.read();
    return saved
      ? { ...saved, plan: { ...saved.plan, kind: plan.kind } }
      : { plan: onPresentCard(plan), answers: [], showing: 0 };
  }

  const machine = useMachine(
    quizMachine.provide({
      actors: { questions: fromPromise(({ input }) => loadRound(input)) },
      actions: {
        notePlace: ({ context: { inHand } }) => void (inHand && place.save(inHand)),
        noteAnswer: ({ context: { inHand, round } }) => {
          const mark = inHand && place.isCurrent() && latestMark(round, inHand.answers);
          if (mark) saveAnswer(mark.rule, mark.isRight);
        },
      },
    }),
    { input: { inHand: inHandNow() } },
  );

  // The place is another one after Back or a new round, and when another tab has gone on with this one.
  const [, send] = machine;
  const reopen = useEffectEvent(() => send({ type: 'OPEN', inHand: inHandNow() }));
  const opened = useRef(place);
  useEffect(() => {
    if (opened.current !== place) reopen();
    opened.current = place;
  }, [place]);

  return machine;
}
