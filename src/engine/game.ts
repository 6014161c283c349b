import type { Card } from './card/card.ts';
import type { Charleston, CharlestonMove } from './charleston/phase.ts';
import type { Play, PlayMove } from './play/phase.ts';
import type { Seat } from './seats.ts';
import type { Tile } from './tiles.ts';
import type { PassId } from './charleston/passes.ts';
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
  /** Those of them that she turned over last. */
  fresh: Record<Seat, Tile[]>;
  heard: Heard;
}

export type Ending = { discard: Tile } | { mahjong: 'heavenly' | 'earthly' };

export interface Over extends Common {
  phase: 'over';
  ending: Ending;
}

/** Plain JSON. No player or component is given this: see view.ts. */
export type Game = Charleston | Play | Over;

export type Move = CharlestonMove | PlayMove;
export type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

/** What one phase hands to the next. */
export const carriedOver = ({ variant, card, wall, racks, fresh, heard }: Common): Common => ({
  variant,
  card,
  wall,
  racks,
  fresh,
  heard,
});

export const endWith = (game: Common, ending: Ending): Over => ({
  ...carriedOver(game),
  phase: 'over',
  ending,
});
