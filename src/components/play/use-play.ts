import { useActorRef, useSelector } from '@xstate/react';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { SnapshotFrom } from 'xstate';
import { canSpeak, speak } from '#browser/speech.ts';
import { saveAnswer } from '#browser/store.ts';
import { askOpponent } from '#browser/workers/opponents.ts';
import type { Game } from '#engine/game.ts';
import { replay } from '#engine/referee.ts';
import type { Seat } from '#engine/seats.ts';
import { tileName } from '#engine/tiles.ts';
import { playMachine, type PlayContext, type PlayEvent, type PlayInput } from '#machines/play.ts';
import { playerActor } from '#machines/player.ts';
import { makePlayText, parsePlayText } from '#storage/move-text.ts';
import type { Desk, SavedGame } from './desk.ts';
import { usePlaySettings } from './settings.ts';

export type PlayState = SnapshotFrom<typeof playMachine>;

export interface PlayControl {
  /** The last state in which there was something to see. */
  state: PlayState;
  /** The saved moves were not legal, so the play began again. */
  isRestarted: boolean;
  send: (event: PlayEvent) => void;
}

const machine = playMachine.provide({ actors: { player: playerActor(askOpponent) } });

function resumable(game: Game, saved: SavedGame['play']): Pick<PlayInput, 'moves' | 'slips'> | null {
  try {
    const moves = parsePlayText(saved?.moves ?? '');
    replay(game, moves);
    return { moves, slips: saved?.slips };
  } catch {
    return null;
  }
}

export function usePlay(game: Game, seat: Seat, desk: Desk): PlayControl {
  const [{ pause, asks, isAloud }] = usePlaySettings();
  const { pinned } = desk;
  const isHeld = desk.sheets.open !== null;
  const pacing = useMemo(() => ({ pause, asks, pinned, isHeld }), [pause, asks, pinned, isHeld]);
  const [progress] = useState(() => resumable(game, desk.read()?.play));
  const actor = useActorRef(machine, { input: { game, seat, pacing, ...progress } });
  useEffect(() => actor.send({ type: 'PACE', pacing }), [actor, pacing]);

  const onProgress = useEffectEvent(({ log, slips }: PlayContext, before: PlayContext) => {
    const isKept = desk.keep({
      play: { moves: makePlayText(log.moves), slips, isOver: log.game.phase === 'over' },
    });
    // Making the same slip again in one hand says nothing new.
    if (isKept)
      slips.filter((rule) => !before.slips.includes(rule)).forEach((rule) => saveAnswer(rule, false));
    const last = log.moves.at(-1);
    if (isAloud && canSpeak() && last?.type === 'discard' && log.moves.length > before.log.moves.length)
      speak(tileName(last.tile));
  });
  useEffect(() => {
    let kept = actor.getSnapshot().context;
    return actor.subscribe((state) => {
      const { context } = state;
      if (state.matches('waiting') || (context.log === kept.log && context.slips === kept.slips)) return;
      const before = kept;
      kept = context;
      onProgress(context, before);
    }).unsubscribe;
  }, [actor]);

  const state = useSelector(
    actor,
    (snapshot) => snapshot,
    (shown, next) => shown === next || next.matches('waiting'),
  );
  return { state, isRestarted: progress === null, send: actor.send };
}
