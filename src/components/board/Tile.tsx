import type { JSX } from 'react';
import { tileName, type Tile as TileCode } from '#engine/tiles.ts';
import { href } from '#links/paths.ts';
import './tiles.css';

export type Face = TileCode | 'back';

const faceName = (face: Face): string => (face === 'back' ? 'Face-down tile' : tileName(face));

/** The back of a tile, 60 by 80. It is not in the sprite, because every pass draws a dozen and `<use>` is slow to make. */
export const TILE_BACK: JSX.Element = (
  <>
    <rect width="60" height="80" rx="7" fill="#fffcf2" />
    <rect width="60" height="73" rx="7" fill="#d9962b" />
    <path
      fill="none"
      stroke="#fbe2ac"
      strokeWidth="2.5"
      d="M30 14 47 36.5 30 59 13 36.5zM30 27l7 9.5-7 9.5-7-9.5z"
    />
  </>
);

interface TileProps {
  tile: Face;
  /** Hidden from screen readers, because its name is given nearby. */
  silent?: boolean;
  className?: string;
}

export function Tile({ tile, silent, className = '' }: TileProps): JSX.Element {
  const name = silent ? { 'aria-hidden': true } : { role: 'img', 'aria-label': faceName(tile) };
  return (
    <svg className={`tile ${tile === 'back' ? 'back' : className}`.trim()} viewBox="0 0 60 80" {...name}>
      {tile === 'back' ? TILE_BACK : <use href={`${href('/tiles.svg')}#t-${tile}`} />}
    </svg>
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
