import type { Card } from './card/card.ts';
import type { PassId } from './charleston/passes.ts';
import type { Charleston, CharlestonMove } from './charleston/phase.ts';
import type { Board } from './play/board.ts';
import type { Claim } from './play/claims.ts';
import type { Arrival, Play, PlayMove } from './play/phase.ts';
import type { Seat } from './seats.ts';
import type { Tile } from './tiles.ts';
import type { Variant } from './variant-names.ts';

/** What was said aloud during the Charleston. It stays known in later phases. */
export interface Heard {
  stoppedBy: Seat | null;
  /** The last pass on which all four went blind. */
  allBlindOn: PassId | null;
  /** The number each named for the courtesy pass. */
  offers: Record<Seat, number | null>;
}

/** What every phase has. */
export interface Common {
  variant: Variant;
  card: Card;
  wall: Tile[];
  /** The tiles that each player holds and has seen. */
  racks: Record<Seat, Tile[]>;
  /** Those of them that were turned over or drawn last. */
  fresh: Record<Seat, Tile[]>;
  heard: Heard;
  board: Board;
}

export interface Mahjong {
  seat: Seat;
  arrival: Arrival;
  /** The other claims on the winning discard. */
  outbid: Claim[];
}

export interface Over extends Common {
  phase: 'over';
  /** Null for a wall game. */
  win: Mahjong | null;
}

/** Plain JSON. No player or component is given this: see view.ts. */
export type Game = Charleston | Play | Over;

export type Move = CharlestonMove | PlayMove;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

/** What one phase hands to the next. */
export const carriedOver = ({ variant, card, wall, racks, fresh, heard, board }: Common): Common => ({
  variant,
  card,
  wall,
  racks,
  fresh,
  heard,
  board,
});

export const endWith = (game: Common, win: Mahjong | null): Over => ({
  ...carriedOver(game),
  phase: 'over',
  win,
});
