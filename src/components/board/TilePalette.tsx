import { useState, type JSX } from 'react';
import { MinorButton } from '#components/ui/Button.tsx';
import { Options } from '#components/ui/Options.tsx';
import { copiesInSet, countOf, PLAIN_TILES, tileName, type Tile as TileCode } from '#engine/tiles.ts';
import { Tile, Tiles } from './Tile.tsx';
import './tile-palette.css';

interface TilePaletteProps {
  /** The jokers and flowers of this game. */
  extras: readonly TileCode[];
  onAdd: (tile: TileCode) => void;
}

/** Why one more of a tile cannot be added, if it cannot. */
export const copiesFault = (held: TileCode[], tile: TileCode): string | false =>
  countOf(held, tile) >= copiesInSet(tile) && `A set has only ${copiesInSet(tile)} of ${tileName(tile)}.`;

/** Every tile, to add by tapping. A narrow screen shows one suit at a time. */
export function TilePalette({ extras, onAdd }: TilePaletteProps): JSX.Element {
  const [shown, setShown] = useState('Dots');
  const trays = {
    Dots: PLAIN_TILES.slice(0, 9),
    Bams: PLAIN_TILES.slice(9, 18),
    Craks: PLAIN_TILES.slice(18, 27),
    Others: [...PLAIN_TILES.slice(27), ...extras],
  };
  const options = Object.keys(trays).map((name) => ({ value: name, label: name }));
  return (
    <div className="trays">
      <Options legend="Tap tiles to add them" value={shown} options={options} onChange={setShown} />
      {Object.entries(trays).map(([name, tiles]) => (
        <div
          key={name}
          className={`felt on-felt tile-palette ${name === shown ? 'chosen' : ''}`}
          role="group"
          aria-label="Tiles to add"
        >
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
      ))}
    </div>
  );
}

/** A group that has been marked as laid down. */
export const MarkedGroup = (group: {
  tiles: TileCode[];
  words: string;
  onUnmark: () => void;
}): JSX.Element => (
  <div className="row marked-group">
    <Tiles groups={[group.tiles]} />
    <p>{group.words}</p>
    <MinorButton onClick={group.onUnmark}>Unmark</MinorButton>
  </div>
);
