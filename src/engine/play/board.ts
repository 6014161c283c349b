import { makeGroup, sequencesWith, type Group } from '../classic/melds.ts';
import { bySeat, otherSeats, type Seat } from '../seats.ts';
import { naturals, repeat, type BonusTile, type Tile } from '../tiles.ts';
import type { SeatView } from '../view.ts';

/** All that lies face up. */
export interface Board {
  /** In the order thrown. A called tile leaves it. */
  discards: Tile[];
  /** With them, in Classic, are the kongs that were declared concealed. */
  exposures: Record<Seat, Group[]>;
  bonus: Record<Seat, BonusTile[]>;
}

export const emptyBoard = (): Board => ({
  discards: [],
  exposures: bySeat(() => []),
  bonus: bySeat(() => []),
});

export const tilesIn = (groups: readonly Group[]): Tile[][] => groups.map(({ tiles }) => tiles);

/** The tiles on view that can never come to this seat. An exposed joker still can, and so can the discard on offer. */
export const goneFor = ({ board: { discards, exposures }, seat, task }: SeatView): Tile[] => [
  ...(task === 'answer' ? discards.slice(0, -1) : discards),
  ...naturals(otherSeats(seat).flatMap((other) => tilesIn(exposures[other]).flat())),
];

/** What each tile of a call would stand for. Undefined if the discard is not in the sequence that the call names. */
export const facesOfCall = (
  discard: Tile,
  { tiles, run }: { tiles: Tile[]; run?: Tile },
): Tile[] | undefined =>
  run ? sequencesWith(discard).find(([lowest]) => lowest === run) : repeat(discard, tiles.length + 1);

/** A group of like tiles, at least one of them natural. */
export const setOf = (tiles: Tile[], exposed: boolean): Group =>
  makeGroup(repeat(naturals(tiles)[0] ?? 'J', tiles.length), tiles, exposed);

/** Whether more of this tile may join a group. */
export const isExposedSetOf = ({ exposed, kind, faces }: Group, tile: Tile): boolean =>
  exposed && kind !== 'sequence' && faces[0] === tile;
