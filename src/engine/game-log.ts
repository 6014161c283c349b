import type { Game, Move } from './game.ts';
import { legalMoves } from './legal-moves.ts';
import { nextToMove, replay } from './referee.ts';
import { otherSeats, type Seat } from './seats.ts';
import { viewOf, type SeatView } from './view.ts';

/** A game with all that led to it. The moves are everyone's, so they replay the same whoever plays the others. */
export interface GameLog {
  start: Game;
  moves: Move[];
  game: Game;
}

/** One seat's move, with what that seat could see at the time. */
export interface Turn<View extends SeatView = SeatView> {
  view: View;
  move: Move;
}

/** Throws if the moves are not legal. */
export const logOf = (start: Game, moves: Move[]): GameLog => ({ start, moves, game: replay(start, moves) });

/** A hand that is complete as dealt is declared at once. */
export const openLog = (start: Game): GameLog => logOf(start, legalMoves(viewOf(start, 'E'), 'mahjong'));

export const withMove = ({ start, moves, game }: GameLog, move: Move): GameLog => ({
  start,
  moves: [...moves, move],
  game: replay(game, [move]),
});

/** The log as it stood before one of its moves. */
export const logBefore = ({ start, moves }: GameLog, move: Move): GameLog =>
  logOf(start, moves.slice(0, moves.indexOf(move)));

/** The log as far as the end of the Charleston. */
export const charlestonOf = ({ start, moves }: GameLog): GameLog =>
  moves.reduce(
    (log, move) => (log.game.phase === 'charleston' ? withMove(log, move) : log),
    logOf(start, []),
  );

/** The view of whoever moves next. `seat` goes first whenever it can, so that nobody takes a choice from it by being quick. */
export const nextView = ({ game }: GameLog, seat: Seat): SeatView =>
  nextToMove(game, [seat, ...otherSeats(seat)]) ?? viewOf(game, seat);

export function turnsOf({ start, moves }: GameLog, seat: Seat): Turn[] {
  const turns: Turn[] = [];
  let game = start;
  for (const move of moves) {
    if (move.seat === seat) turns.push({ view: viewOf(game, seat), move });
    game = replay(game, [move]);
  }
  return turns;
}
