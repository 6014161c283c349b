import { useActorRef, useSelector } from '@xstate/react';
import { useMemo } from 'react';
import type { Actor } from 'xstate';
import { useSaving } from '#components/ui/use-saving.ts';
import { viewOf, type SeatView } from '#engine/view.ts';
import type { HandInput } from '#machines/hand-context.ts';
import { handMachine, type HandEvent, type HandState } from '#machines/hand.ts';

export interface Hand {
  actor: Actor<typeof handMachine>;
  /** The last state in which there was something to see or do. */
  state: HandState;
  view: SeatView;
  /** The learner's move has been taken, and the others are making theirs. */
  isBusy: boolean;
  send: (event: HandEvent) => void;
}

/** Runs the hand chart, and saves it as it goes. */
export function useHand(
  chart: typeof handMachine,
  input: HandInput,
  bookmark: { isCurrent(): boolean },
  onMoved: (state: HandState) => void,
): Hand {
  const actor = useActorRef(chart, { input });
  useSaving(actor, bookmark, onMoved);
  const state = useSelector(
    actor,
    (now) => now,
    (shown, next) => shown === next || next.hasTag('thinking'),
  );
  const isBusy = useSelector(actor, (now) => now.hasTag('busy'));
  const { log, seat } = state.context;
  const view = useMemo(() => viewOf(log.game, seat), [log, seat]);
  return { actor, state, view, isBusy, send: actor.send };
}
