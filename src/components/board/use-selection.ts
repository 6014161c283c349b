import { useState } from 'react';
import { sortTiles, type Tile } from '#engine/tiles.ts';
import { positionsOf } from './Rack.tsx';

/** Positions on her rack as it is shown, and among the face-down tiles. */
export interface Chosen {
  own: number[];
  faceDown: number[];
}

/** The order of her rack, and how she changes it. */
export interface RackLayout {
  layOut: (tiles: Tile[]) => Tile[];
  onChoose?: (shown: Tile[], positions: number[]) => void;
  onMove?: (shown: Tile[], from: number, to: number) => void;
}

export const BY_SUIT: RackLayout = { layOut: sortTiles };

interface Selection extends Chosen {
  rack: Tile[];
  /** The tiles at the positions in `own`. */
  tiles: Tile[];
  choose: (change: Partial<Chosen>) => void;
}

/** The tiles that she has chosen. They stay chosen when the rack is rearranged, and until `moment` changes. */
export function useSelection(held: Tile[], layout: RackLayout, moment: object): Selection {
  const nothing = { moment, rack: [], own: [], faceDown: [], tiles: [] };
  const [last, setLast] = useState<Omit<Selection, 'choose'> & { moment: object }>(nothing);
  const current = last.moment === moment ? last : nothing;
  const rack = layout.layOut(held);
  const own = String(current.rack) === String(rack) ? current.own : positionsOf(rack, current.tiles);

  function choose(change: Partial<Chosen>): void {
    const next = { own, faceDown: current.faceDown, ...change };
    setLast({ ...next, moment, rack, tiles: next.own.flatMap((position) => rack[position] ?? []) });
    layout.onChoose?.(rack, next.own);
  }

  return { rack, own, faceDown: current.faceDown, tiles: current.tiles, choose };
}
