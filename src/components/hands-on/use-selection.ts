import { useState } from 'react';
import { sortTiles, type SortOrder, type Tile } from '../../engine/tiles.ts';
import { positionsOf } from '../table/Rack.tsx';

/** Positions on her rack as it is shown, and among the face-down tiles. */
export interface Chosen {
  own: number[];
  faceDown: number[];
}

interface Selection extends Chosen {
  rack: Tile[];
  /** The tiles at the positions in `own`. */
  tiles: Tile[];
  choose: (change: Partial<Chosen>) => void;
}

/** The tiles that she has chosen. They stay chosen when the rack is sorted, and until `moment` changes. */
export function useSelection(unsorted: Tile[], order: SortOrder, moment: object): Selection {
  const nothing = { moment, order, own: [], faceDown: [], tiles: [] };
  const [last, setLast] = useState<Chosen & { moment: object; order: SortOrder; tiles: Tile[] }>(nothing);
  const current = last.moment === moment ? last : nothing;
  const rack = sortTiles(unsorted, order);
  const own = current.order === order ? current.own : positionsOf(rack, current.tiles);

  function choose(change: Partial<Chosen>): void {
    const next = { own, faceDown: current.faceDown, ...change };
    setLast({ ...next, moment, order, tiles: next.own.flatMap((position) => rack[position] ?? []) });
  }

  return { rack, own, faceDown: current.faceDown, tiles: current.tiles, choose };
}
