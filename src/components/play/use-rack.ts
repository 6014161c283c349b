import { useState } from 'react';
import type { RackLayout } from '#components/board/use-selection.ts';
import { sortTiles, without, type SortOrder, type Tile } from '#engine/tiles.ts';

export interface Arrangement {
  order: SortOrder;
  /** Her own order, once she has moved a tile. New tiles go after these. */
  byHand?: Tile[];
  /** The places in it that she chose last. Of two like tiles, the chosen one is the one that leaves. */
  leaving?: number[];
}

export function layOut(tiles: readonly Tile[], { order, byHand = [], leaving = [] }: Arrangement): Tile[] {
  const unplaced = [...tiles];
  const staying = [...byHand.keys()].filter((place) => !leaving.includes(place));
  const filled = [...staying, ...leaving].filter((place) => {
    const at = unplaced.findIndex((tile) => tile === byHand[place]);
    return at >= 0 && unplaced.splice(at, 1);
  });
  const placed = byHand.filter((_, place) => filled.includes(place));
  return [...placed, ...sortTiles(without(tiles, placed), order)];
}

export interface RackControl extends Required<RackLayout> {
  sort: (order: SortOrder) => void;
}

export function useRack(
  saved: Arrangement | undefined,
  keep: (arrangement: Arrangement) => void,
): RackControl {
  const [arrangement, setArrangement] = useState(saved ?? { order: 'suit' as const });
  const { order, byHand } = arrangement;
  function change(next: Arrangement): void {
    setArrangement(next);
    keep(next);
  }
  return {
    layOut: (tiles) => layOut(tiles, arrangement),
    sort: (by) => change({ order: by }),
    onChoose: (shown, leaving) => byHand && change({ order, byHand: shown, leaving }),
    onMove: (shown, from, to) =>
      change({ order, byHand: shown.toSpliced(from, 1).toSpliced(to, 0, ...shown.slice(from, from + 1)) }),
  };
}
