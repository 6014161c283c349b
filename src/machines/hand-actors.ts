// The hand chart asks these for the other players' moves and for the coach's opinion. A page decides where they think.
import { fromPromise, type PromiseActorLogic } from 'xstate';
import type { Turn } from '#engine/game-log.ts';
import type { Move } from '#engine/game.ts';
import type { SeatView } from '#engine/view.ts';
import type { Remark } from '#teaching/coach/remark.ts';

type Think = (view: SeatView) => Move | Promise<Move>;

/** A computer player is given one seat's view, and answers with a move in its own time. */
export const playerActor = (think: Think): PromiseActorLogic<Move, SeatView> =>
  fromPromise(async ({ input }) => think(input));

/** Looks at a pass before it goes, and answers null if there is nothing to say. */
type Critic = (turn: Turn) => Promise<Remark | null>;

export const criticActor = (critic?: Critic): PromiseActorLogic<{ move: Move; remark?: Remark }, Turn> =>
  // The game never waits on a coach that has failed.
  fromPromise(async ({ input }) => ({
    move: input.move,
    remark: (await critic?.(input).catch(() => null)) ?? undefined,
  }));
