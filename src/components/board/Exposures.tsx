import type { JSX } from 'react';
import type { Board } from '#engine/play/board.ts';
import type { Seat } from '#engine/seats.ts';
import { sortTiles, tileName, type Tile as TileCode } from '#engine/tiles.ts';
import type { Scene } from '#teaching/narration/scenes.ts';
import { capitalized, whose } from '#teaching/narration/words.ts';
import { Tile } from './Tile.tsx';
import { travels } from './travel.ts';
import './exposures.css';

export interface ExposuresProps extends Pick<Scene, 'you' | 'news'> {
  board: Board;
  seat: Seat;
}

/** Where room is short the tiles overlap, so jokers go first and the last tile says what the group is. */
export const groupsShownBy = ({ exposures, bonus }: Board, seat: Seat): TileCode[][] =>
  [
    bonus[seat],
    ...exposures[seat].map(({ kind, tiles }) => (kind === 'sequence' ? tiles : sortTiles(tiles))),
  ].filter(({ length }) => length > 0);

/** What one seat has laid face up. */
export function Exposures({ board, seat, you, news }: ExposuresProps): JSX.Element | null {
  const groups = groupsShownBy(board, seat);
  if (groups.length === 0) return null;
  const firstSet = groups.length - board.exposures[seat].length;
  return (
    <div className="exposures" role="group" aria-label={`${capitalized(whose(seat, you))} exposures`}>
      {groups.map((tiles, at) => {
        const isConcealed = board.exposures[seat][at - firstSet]?.exposed === false;
        const isCalled = news?.type === 'call' && news.seat === seat && at === groups.length - 1;
        return (
          <span
            key={at - firstSet}
            className={`exposure ${isConcealed ? 'concealed' : at < firstSet ? 'bonus' : ''}`}
            role="img"
            aria-label={(isConcealed ? 'Concealed: ' : '') + tiles.map(tileName).join(', ')}
            {...(isCalled && travels(at, 'latest'))}
          >
            {tiles.map((tile, place) => (
              <Tile key={place} tile={tile} silent />
            ))}
          </span>
        );
      })}
    </div>
  );
}
