import type { JSX } from 'react';
import { tileName, type Tile as TileCode } from '#engine/tiles.ts';
import { Tile } from './Tile.tsx';

interface TilePaletteProps {
  tiles: readonly TileCode[];
  className: string;
  onAdd: (tile: TileCode) => void;
}

export function TilePalette({ tiles, className, onAdd }: TilePaletteProps): JSX.Element {
  return (
    <div className={`felt on-felt ${className}`} role="group" aria-label="Tiles to add">
      {tiles.map((tile) => (
        <button
          key={tile}
          className="tile-button"
          data-repeats
          aria-label={`Add ${tileName(tile)}`}
          onClick={() => onAdd(tile)}
        >
          <Tile tile={tile} silent />
        </button>
      ))}
    </div>
  );
}
