import { memo, useLayoutEffect, useRef, type JSX, type ReactNode } from 'react';
import { SEAT_NAMES, SEATS } from '#engine/seats.ts';
import { sortTiles, tileName, type Tile as TileCode } from '#engine/tiles.ts';
import type { PlayView } from '#engine/view.ts';
import { Places, Shown } from './Places.tsx';
import { Tile } from './Tile.tsx';

const GAP = 3;
/** Sizes change in few steps, so that the heap is not redrawn at every discard. */
const COUNT_STEP = 8;

/** The widest that so many tiles can be, and still all fit. */
function widthToFit(count: number, width: number, height: number): number {
  const room = Math.max(2, Math.ceil(count / COUNT_STEP)) * COUNT_STEP;
  const widths = Array.from({ length: room }, (_, at) => {
    const [columns, rows] = [at + 1, Math.ceil(room / (at + 1))];
    return Math.min(width / columns - GAP, (height / rows - GAP) * 0.75);
  });
  return Math.floor(Math.max(...widths));
}

const Thrown = memo(Tile);

function Discards({
  tiles,
  isLive,
  onOpen,
}: {
  tiles: TileCode[];
  isLive: boolean;
  onOpen: () => void;
}): JSX.Element {
  const heap = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const element = heap.current;
    if (!element) return;
    const observer = new ResizeObserver(() =>
      element.style.setProperty(
        '--fit',
        `${widthToFit(tiles.length, element.clientWidth, element.clientHeight)}px`,
      ),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [tiles.length]);
  return (
    <button
      className="discards"
      ref={heap}
      aria-label={`See the discards: ${tiles.length} so far`}
      onClick={onOpen}
    >
      <span>
        {tiles.map((tile, at) => (
          <Thrown key={at} tile={tile} className={isLive && at === tiles.length - 1 ? 'latest' : ''} silent />
        ))}
      </span>
    </button>
  );
}

interface FeltProps {
  view: PlayView;
  onOpenDiscards: () => void;
  /** Lies over the felt. */
  children?: ReactNode;
}

/** The table from above during play, with the learner at the bottom. */
export function Felt({ view, onOpenDiscards, children }: FeltProps): JSX.Element {
  const { board, news } = view;
  return (
    <div className="felt on-felt play-felt" role="group" aria-label="The table, from above">
      <Places {...view} />
      {board.discards.length > 0 && (
        <small className="enlarge" aria-hidden onClick={onOpenDiscards}>
          Tap to enlarge
        </small>
      )}
      <Discards tiles={board.discards} isLive={news.at(-1)?.type === 'discard'} onOpen={onOpenDiscards} />
      {children}
    </div>
  );
}

export const Exposures = ({ view: { board, seat: you } }: { view: PlayView }): JSX.Element[] =>
  SEATS.filter((seat) => board.exposures[seat].length + board.bonus[seat].length > 0).map((seat) => (
    <div className="felt place" key={seat}>
      <b>{seat === you ? 'You' : SEAT_NAMES[seat]}</b>
      <Shown {...{ board, seat }} />
    </div>
  ));

/** The same tiles, large and sorted, for counting what is gone. */
export function TilesOnView({ view }: { view: PlayView }): JSX.Element {
  const { board } = view;
  const kinds = sortTiles([...new Set(board.discards)]);
  return (
    <>
      <Exposures view={view} />
      <div className="felt">
        {kinds.length === 0 && 'Nothing has been discarded yet.'}
        <ul className="bare sorted-discards">
          {kinds.map((kind) => {
            const count = board.discards.filter((tile) => tile === kind).length;
            return (
              <li key={kind}>
                <Tile tile={kind} silent />
                <span className="unseen">{tileName(kind)}</span> ×{count}
              </li>
            );
          })}
        </ul>
      </div>
    </>
  );
}
