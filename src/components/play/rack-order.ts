import type { RackOrder } from '#components/shared/hand/HandTable.tsx';
import { sortTiles, without, type SortOrder, type Tile } from '#engine/tiles.ts';
import type { PracticeGame } from './game-context.ts';

export interface Arrangement {
  order: SortOrder;
  /** The learner's own order, once a tile has been moved. New tiles go after these. */
  byHand?: Tile[];
  /** The places in it that were chosen last. Of two like tiles, the chosen one is the one that leaves. */
  leaving?: number[];
}

const BY_SUIT: Arrangement = { order: 'suit' };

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

export function rackOrderOf({ saved, keep }: PracticeGame): Required<RackOrder> {
  const { order, byHand } = saved.rack ?? BY_SUIT;
  return {
    layOut: (tiles) => layOut(tiles, saved.rack ?? BY_SUIT),
    onChoose: (shown, leaving) => byHand && keep({ rack: { order, byHand: shown, leaving } }),
    onMove(shown, from, to) {
      const moved = shown.toSpliced(from, 1).toSpliced(to, 0, ...shown.slice(from, from + 1));
      keep({ rack: { order, byHand: moved } });
    },
  };
}
