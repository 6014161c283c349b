import type { JSX } from 'react';
import { countOf, PLAIN_TILES, tileName, type Tile as TileCode } from '#engine/tiles.ts';
import type { Scene } from '#teaching/narration/scenes.ts';
import { Tile } from './Tile.tsx';
import { travels } from './travel.ts';

/** Four rows of nine: a row for each suit, and one for the rest. */
const PLACES: TileCode[] = [...PLAIN_TILES, 'F', 'J'];

interface DiscardsProps extends Pick<Scene, 'you' | 'news'> {
  /** In the order thrown. */
  tiles: TileCode[];
  onEnlarge?: () => void;
}

/** Each kind of tile has its own place, with a count. Another player's latest stays beside that player until the next move. */
export function Discards({ tiles, you, news, onEnlarge }: DiscardsProps): JSX.Element {
  const thrower = news?.type === 'discard' ? news.seat : undefined;
  const isOwn = thrower === you;
  const placed = thrower && !isOwn ? tiles.slice(0, -1) : tiles;
  const places = PLACES.map((kind) => {
    const [count, isNewest] = [countOf(placed, kind), kind === placed.at(-1)];
    return (
      <span key={kind}>
        {count > 0 && (
          <span
            data-count={count}
            data-spot={isNewest && isOwn ? 'latest' : undefined}
            {...(isNewest && travels(placed.length, isOwn ? 'rack' : 'latest'))}
          >
            <Tile tile={kind} silent />
          </span>
        )}
      </span>
    );
  });
  if (onEnlarge)
    return (
      <button
        className="discards"
        aria-label={`See the discards: ${tiles.length} so far`}
        onClick={onEnlarge}
      >
        {places}
      </button>
    );
  const counts = PLACES.filter((kind) => placed.includes(kind)).map(
    (kind) => `${tileName(kind)} ×${countOf(placed, kind)}`,
  );
  return (
    <div className="discards" role="img" aria-label={`Discards: ${counts.join(', ') || 'none yet'}`}>
      {places}
    </div>
  );
}
