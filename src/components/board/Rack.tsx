import { useId, type JSX, type KeyboardEvent } from 'react';
import { countOf, tileName, type Tile as TileCode } from '#engine/tiles.ts';
import { Tile } from './Tile.tsx';
import { useDrag } from './use-drag.ts';
import './rack.css';

interface RackProps {
  name?: string;
  tiles: TileCode[];
  /** Tiles to mark as new. Of two alike, only as many as are listed. */
  fresh?: TileCode[];
  /** Tiles to mark as the coach's choice. */
  advised?: TileCode[];
  chosen: number[];
  /** Leave out to show the rack without letting tiles be chosen. */
  onToggle?: (position: number) => void;
  /** Leave out where tiles cannot be dragged. */
  onMove?: (from: number, to: number) => void;
}

/** Where these tiles sit: one position for each copy wanted. */
export function positionsOf(tiles: readonly TileCode[], wanted: readonly TileCode[]): number[] {
  return tiles.flatMap((tile, at) => (countOf(tiles.slice(0, at), tile) < countOf(wanted, tile) ? at : []));
}

function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const { nextElementSibling, previousElementSibling } = event.currentTarget;
  const next = { ArrowRight: nextElementSibling, ArrowLeft: previousElementSibling }[event.key];
  if (next instanceof HTMLButtonElement) next.focus();
}

export function Rack({
  name = 'Your rack',
  tiles,
  fresh = [],
  advised = [],
  chosen,
  onToggle,
  onMove,
}: RackProps): JSX.Element {
  const id = useId();
  const freshAt = positionsOf(tiles, fresh);
  const advisedAt = positionsOf(tiles, advised);
  const drag = useDrag(onMove);
  return (
    <div className="rack" role="group" aria-label={name} {...drag}>
      {tiles.map((tile, position) => (
        <button
          // A tile that stays keeps its drawing, which is slow to make.
          key={`${tile} ${countOf(tiles.slice(0, position), tile)}`}
          className="tile-button"
          aria-label={tileName(tile) + (advisedAt.includes(position) ? ', suggested' : '')}
          aria-pressed={chosen.includes(position)}
          aria-disabled={!onToggle}
          aria-describedby={freshAt.includes(position) ? id : undefined}
          onClick={() => onToggle?.(position)}
          onKeyDown={moveFocus}
        >
          <Tile tile={tile} silent />
          {freshAt.includes(position) && <span className="tile-tag" aria-hidden="true" />}
          {advisedAt.includes(position) && <span className="tile-tag advised" aria-hidden="true" />}
        </button>
      ))}
      <span id={id} hidden>
        new
      </span>
    </div>
  );
}
