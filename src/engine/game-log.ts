import type { Game, Move } from './game.ts';
import { legalMoves } from './legal-moves.ts';
import { replay } from './referee.ts';
import type { Seat } from './seats.ts';
import { viewOf, type SeatView } from './view.ts';

/** A game with all that led to it. The moves are everyone's, so they replay the same whoever plays the others. */
export interface GameLog {
  start: Game;
  moves: Move[];
  game: Game;
}

/** One seat's move, with what she could see when she made it. */
export interface Turn<View extends SeatView = SeatView> {
  view: View;
  move: Move;
}

/** Throws if the moves are not legal. */
export const logOf = (start: Game, moves: Move[]): GameLog => ({ start, moves, game: replay(start, moves) });

/** A hand that is complete as dealt is declared at once. */
export const openLog = (start: Game, saved: Move[] = []): GameLog =>
  logOf(start, saved.length > 0 ? saved : legalMoves(viewOf(start, 'E'), 'mahjong'));

export const withMove = ({ start, moves, game }: GameLog, move: Move): GameLog => ({
  start,
  moves: [...moves, move],
  game: replay(game, [move]),
});

export const canTakeBack = ({ moves }: GameLog, seat: Seat): boolean =>
  moves[0]?.type !== 'mahjong' && moves.some((move) => move.seat === seat);

/** Undoes this seat's last move, and all that followed it. */
export const takeBack = ({ start, moves }: GameLog, seat: Seat): GameLog =>
  openLog(
    start,
    moves.slice(
      0,
      moves.findLastIndex((move) => move.seat === seat),
    ),
  );

export function turnsOf({ start, moves }: GameLog, seat: Seat): Turn[] {
  const turns: Turn[] = [];
  let game = start;
  for (const move of moves) {
    if (move.seat === seat) turns.push({ view: viewOf(game, seat), move });
    game = replay(game, [move]);
  }
  return turns;
}
