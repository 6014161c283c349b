import { fromPromise } from 'xstate';
import type { GameLog } from '#engine/game-log.ts';
import type { Move } from '#engine/game.ts';
import { nextToMove } from '#engine/referee.ts';
import { otherSeats, type Seat } from '#engine/seats.ts';
import { viewOf, type SeatView } from '#engine/view.ts';

/** A computer player is given one seat's view, and answers with a move in its own time. */
export type Think = (view: SeatView) => Move | Promise<Move>;

export const playerActor = (think: Think): ReturnType<typeof fromPromise<Move, SeatView>> =>
  fromPromise<Move, SeatView>(async ({ input }) => think(input));

interface Seated {
  log: GameLog;
  seat: Seat;
}

export const herView = ({ log, seat }: Seated): SeatView => viewOf(log.game, seat);

/** She moves first whenever she has something to do, so that nobody takes a choice from her by being quick. */
export const nextView = ({ log, seat }: Seated): SeatView =>
  nextToMove(log.game, [seat, ...otherSeats(seat)]) ?? viewOf(log.game, seat);
