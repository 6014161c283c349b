import type { Group } from '../classic/melds.ts';
import { carriedOver, type Common, type MoveOf } from '../game.ts';
import type { Seat } from '../seats.ts';
import type { BonusTile, Tile } from '../tiles.ts';
import type { Claim } from './claims.ts';

export type PlayMove = { seat: Seat } & (
  | { type: 'draw' }
  | { type: 'discard'; tile: Tile }
  | { type: 'let-go' }
  /** `tiles` come from the rack. `run` is the lowest tile of a sequence, and is left out for like tiles. */
  | { type: 'call'; tiles: Tile[]; run?: Tile }
  | { type: 'exchange'; tile: Tile; owner: Seat }
  /** Declares four to six like tiles from the rack. */
  | { type: 'kong'; tiles: Tile[] }
  /** Adds a tile to the player's exposed set of `to`. */
  | { type: 'add'; tile: Tile; to: Tile }
  | { type: 'mahjong' }
);

/** How the player whose turn it is came by the latest tile, which decides what a win pays. */
export interface Arrival {
  /** A `call` is a discard that is already exposed. */
  by: 'deal' | 'charleston' | 'wall' | 'replacement' | 'exchange' | 'call' | 'discard';
  tile: Tile | null;
  discarder: Seat | null;
}

export const AS_DEALT: Arrival = { by: 'deal', tile: null, discarder: null };

/** Something that all four saw. */
export type Happening = { seat: Seat } & (
  | { type: 'bonus'; tile: BonusTile }
  | { type: 'discard'; tile: Tile }
  | { type: 'call'; tile: Tile; group: Group; outbid: Claim[] }
  | { type: 'exchange'; tile: Tile; owner: Seat }
  | { type: 'kong'; group: Group }
);

export type Answer = MoveOf<'let-go' | 'call' | 'mahjong'>;

/**
 * All three answer every discard, whether or not they can use it, and nobody hears an answer until all are in. So
 * neither being quick nor being waited for gives anything away.
 */
export type TurnStage =
  { to: 'draw' } | { to: 'discard'; arrival: Arrival } | { to: 'answer'; tile: Tile; answers: Answer[] };

/** The phase after the Charleston. */
export interface Play extends Common {
  phase: 'play';
  /** While a discard is being answered, the one who threw it. */
  turn: Seat;
  step: TurnStage;
  /** What has happened since the last draw or call. */
  news: Happening[];
}

export const openPlay = (game: Common): Play => ({
  ...carriedOver(game),
  phase: 'play',
  turn: 'E',
  step: { to: 'discard', arrival: { by: 'charleston', tile: null, discarder: null } },
  news: [],
});
