import { useMemo, useState } from 'react';
import { toggled } from '#components/ui/toggled.ts';
import type { Tile } from '#engine/tiles.ts';
import { positionsOf } from './Rack.tsx';

export interface Selection {
  /** Positions on the rack, in the order chosen, and the tiles that stand there. */
  own: number[];
  tiles: Tile[];
  /** Positions among the face-down tiles. */
  faceDown: number[];
  toggle: (position: number) => void;
  toggleFaceDown: (position: number) => void;
  /** Replaces the whole choice. */
  choose: (tiles: Tile[], faceDown?: number[]) => void;
}

interface SelectionOptions {
  /** A new tile takes the place of the last. */
  isSingle?: boolean;
  onChange?: (own: number[]) => void;
}

const NOTHING: Pick<Selection, 'tiles' | 'faceDown'> = { tiles: [], faceDown: [] };

/** The tiles that the learner has chosen. They stay chosen when the rack is rearranged, and until `moment` changes. */
export function useSelection(
  rack: Tile[],
  moment: unknown,
  { isSingle, onChange }: SelectionOptions = {},
): Selection {
  // A moment that comes round again is still a new one.
  const occasion = useMemo(() => [moment], [moment]);
  const [last, setLast] = useState({ ...NOTHING, occasion, order: '', own: [] as number[] });
  const isCurrent = last.occasion === occasion;
  const { tiles, faceDown } = isCurrent ? last : NOTHING;
  const own = isCurrent && last.order === String(rack) ? last.own : positionsOf(rack, tiles);
  function set(positions: number[], unseen: number[]): void {
    const chosen = positions.flatMap((position) => rack[position] ?? []);
    setLast({ occasion, order: String(rack), own: positions, tiles: chosen, faceDown: unseen });
    onChange?.(positions);
  }
  return {
    own,
    tiles,
    faceDown,
    toggle: (at) => set(isSingle && !own.includes(at) ? [at] : toggled(own, at), faceDown),
    toggleFaceDown: (at) => set(own, toggled(faceDown, at)),
    choose: (wanted, unseen = []) => set(positionsOf(rack, wanted), unseen),
  };
}
