import { carriedOver, endWith, type Common, type Game, type Move } from '../game.ts';
import type { Seat } from '../seats.ts';
import { without, type Tile } from '../tiles.ts';

/** The phase after the Charleston. It ends with East's first move. */
export interface Play extends Common {
  phase: 'play';
  turn: Seat;
}

export type PlayMove = { seat: Seat } & ({ type: 'discard'; tile: Tile } | { type: 'mahjong' });
export type PlayTask = 'discard' | 'wait';

export const openPlay = (game: Common): Play => ({ ...carriedOver(game), phase: 'play', turn: 'E' });

export const playTask = ({ turn }: Play, seat: Seat): PlayTask => (seat === turn ? 'discard' : 'wait');

/** The move must have been judged legal. */
export function applyInPlay(game: Play, move: Move): Game {
  if (move.type !== 'discard') return endWith(game, { mahjong: 'earthly' });
  const racks = { ...game.racks, [move.seat]: without(game.racks[move.seat], [move.tile]) };
  return endWith({ ...game, racks }, { discard: move.tile });
}
