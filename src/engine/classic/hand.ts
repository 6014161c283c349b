import type { Seat } from '../seats.ts';
import type { BonusTile, Tile } from '../tiles.ts';

export interface DeclaredMeld {
  tiles: Tile[];
  /** False for a declared concealed kong. */
  exposed: boolean;
  /** What its tiles stand for, where that was said as it was laid down. */
  faces?: Tile[];
}

export interface Hand {
  declared: DeclaredMeld[];
  /** The rest of the hand, the winning tile included. */
  loose: Tile[];
  bonus: BonusTile[];
}

export const WAYS_TO_WIN = ['discard', 'wall', 'replacement', 'deal'] as const;
export type WonBy = (typeof WAYS_TO_WIN)[number];

export interface Circumstances {
  seat: Seat;
  won: WonBy;
  /** Null for a hand complete as dealt. */
  tile: Tile | null;
}

export const MELDS_IN_A_HAND = 4;

/** How many loose tiles a complete hand has beside its declared melds. */
export const looseNeeded = (hand: Hand): number => (MELDS_IN_A_HAND - hand.declared.length) * 3 + 2;

export const tilesOf = ({ declared, loose, bonus }: Hand): Tile[] => [
  ...declared.flatMap(({ tiles }) => tiles),
  ...loose,
  ...bonus,
];

export const meldText = ({ tiles, exposed }: DeclaredMeld): string =>
  exposed ? `[${tiles.join(' ')}]` : `(${tiles.join(' ')})`;

export const makeHandText = ({ declared, loose, bonus }: Hand): string =>
  [...declared.map(meldText), ...loose, ...bonus].join(' ');
