import { useActorRef, useSelector } from '@xstate/react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { saveAnswer } from '#browser/store.ts';
import { replay } from '#engine/referee.ts';
import { playerActor, type Think } from '#machines/player.ts';
import {
  criticActor,
  tableMachine,
  type Critic,
  type TableEvent,
  type TableInput,
  type TableMove,
  type TableProgress,
} from '#machines/table.ts';

export type TableState = SnapshotFrom<typeof tableMachine>;

export interface TableControl {
  /** The last state in which she had something to see or do. */
  state: TableState;
  /** Her move has been taken, and the others are making theirs. */
  isBusy: boolean;
  /** The saved moves were not legal, so the game began again. */
  isRestarted: boolean;
  send: (event: TableEvent) => void;
}

const isWaiting = (state: TableState): boolean => state.matches('waiting');

/** The saved progress, if its moves are legal in this game. */
function resumable({ game }: TableInput, saved?: TableProgress | null): Partial<TableProgress> | null {
  if (!saved) return {};
  const { moves, slips, justMoved } = saved;
  try {
    replay(game, moves);
    return { moves, slips, justMoved };
  } catch {
    return null;
  }
}

/** `keep` saves her progress, and says whether this page was still the one to do so. */
export function useTable(
  input: TableInput,
  others: Think,
  saved: TableProgress | null | undefined,
  keep: (progress: TableProgress) => boolean,
  critic?: Critic,
): TableControl {
  const [progress] = useState(() => resumable(input, saved));
  // Providing builds the whole chart again.
  const machine = useMemo(
    () =>
      tableMachine.provide({
        actors: { player: playerActor(others), critic: criticActor(critic) },
        guards: { hasCritic: () => critic !== undefined },
      }),
    [others, critic],
  );
  const actor = useActorRef(machine, { input: { ...input, ...progress } });

  const onProgress = useEffectEvent(keep);
  useEffect(() => {
    let kept = actor.getSnapshot().context;
    return actor.subscribe((state) => {
      const { log, slips, justMoved } = state.context;
      if (isWaiting(state) || (log === kept.log && slips === kept.slips && justMoved === kept.justMoved))
        return;
      // Making the same slip again in one game says nothing new.
      const newSlips = slips.filter((rule) => !kept.slips.includes(rule));
      kept = state.context;
      if (onProgress({ moves: log.moves as TableMove[], slips, justMoved }))
        newSlips.forEach((rule) => saveAnswer(rule, false));
    }).unsubscribe;
  }, [actor]);

  return {
    state: useSelector(
      actor,
      (state) => state,
      (shown, next) => shown === next || isWaiting(next),
    ),
    isBusy: useSelector(actor, (state) => isWaiting(state) || state.matches({ passing: 'checking' })),
    isRestarted: progress === null,
    send: actor.send,
  };
}
