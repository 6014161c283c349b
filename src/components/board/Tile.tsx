import { memo, use, type ComponentProps, type JSX } from 'react';
import { tileName, type Tile as TileCode } from '#engine/tiles.ts';
import { href } from '#links/paths.ts';
import { cutOut, HasTileSheet } from './tile-sheet.tsx';
import './tiles.css';

export type Face = TileCode | 'back';

export const faceName = (face: Face): string => (face === 'back' ? 'Face-down tile' : tileName(face));

interface TileProps {
  tile: Face;
  /** Hidden from screen readers, because its name is given nearby. */
  silent?: boolean;
  className?: string;
}

/** A drawing is slow to make, so a tile that stays on screen should keep its key. */
export const Tile = memo(function Tile({ tile, silent, className = '' }: TileProps): JSX.Element {
  const name = silent ? { 'aria-hidden': true } : { role: 'img', 'aria-label': faceName(tile) };
  if (tile === 'back') return <span className="tile back" {...name} />;
  const face = { className: `tile ${className}`.trim(), 'data-tile': tile, ...name };
  if (use(HasTileSheet)) return <span style={cutOut(tile)} {...face} />;
  return (
    <svg viewBox="0 0 60 80" {...face}>
      <use href={`${href('/tiles.svg')}#t-${tile}`} />
    </svg>
  );
});

/** Tells a tile from the others of its kind before it, so that it keeps its drawing as its neighbors come and go. */
export const keyOf = (tiles: readonly TileCode[], at: number): string =>
  `${tiles[at]} ${tiles.slice(0, at).filter((tile) => tile === tiles[at]).length}`;

interface TileButtonProps extends ComponentProps<'button'> {
  tile: Face;
  isChosen: boolean;
  isNew?: boolean;
  /** What the coach would do with it, in a word. */
  advice?: string;
}

/** A tile that can be chosen. Without `onClick` it is only shown. */
export function TileButton({ tile, name, isChosen, isNew, advice, ...button }: TileButtonProps): JSX.Element {
  return (
    <button
      className="tile-button"
      aria-label={(name ?? faceName(tile)) + (advice ? ', suggested' : '') + (isNew ? ', new' : '')}
      aria-pressed={isChosen}
      aria-disabled={!button.onClick}
      data-advice={advice}
      {...button}
    >
      <Tile tile={tile} silent />
      {isNew && <span className="tile-tag" />}
      {advice && <span className="tile-tag advised" data-word={advice} />}
    </button>
  );
}

interface TilesProps {
  groups: readonly (readonly Face[])[];
  compact?: boolean;
}

/** Tiles to look at, in groups. A screen reader hears them as one picture. */
export function Tiles({ groups, compact }: TilesProps): JSX.Element {
  const name = groups.map((group) => group.map(faceName).join(', ')).join('; ');
  return (
    <span className={compact ? 'tiles compact' : 'tiles'} role="img" aria-label={name || 'No tiles'}>
      {groups.map((group, at) => (
        <span key={at}>
          {group.map((tile, place) => (
            <Tile key={place} tile={tile} silent />
          ))}
        </span>
      ))}
    </span>
  );
}
