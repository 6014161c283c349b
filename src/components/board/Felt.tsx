import { memo, useLayoutEffect, useRef, type JSX, type ReactNode } from 'react';
import { Dialog } from '#components/ui/Dialog.tsx';
import { SEAT_NAMES, SEATS } from '#engine/seats.ts';
import { countOf, sortTiles, tileName, type Tile as TileCode } from '#engine/tiles.ts';
import type { PlayView } from '#engine/view.ts';
import { openDialog } from '#links/history.ts';
import { latestDiscard, Places, Shown } from './Places.tsx';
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

const openDiscards = (): void => openDialog('discards');

const DiscardedTile = memo(Tile);

function Discards({ tiles, latest }: { tiles: TileCode[]; latest?: number }): JSX.Element {
  const heap = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const element = heap.current;
    if (!element) return;
    const observer = new ResizeObserver(() => {
      const width = widthToFit(tiles.length, element.clientWidth, element.clientHeight);
      element.style.setProperty('--fit', `${width}px`);
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [tiles.length]);
  return (
    <button
      className="discards"
      ref={heap}
      aria-label={`See the discards: ${tiles.length} so far`}
      onClick={openDiscards}
    >
      <span>
        {tiles.map((tile, at) => (
          <DiscardedTile key={at} tile={tile} className={at === latest ? 'latest' : ''} silent />
        ))}
      </span>
    </button>
  );
}

interface FeltProps {
  view: PlayView;
  /** Lies over the felt. */
  children?: ReactNode;
}

/** The table from above during play, with the learner at the bottom. */
export function Felt({ view, children }: FeltProps): JSX.Element {
  const { discards } = view.board;
  return (
    <div className="felt on-felt play-felt" role="group" aria-label="The table, from above">
      <Places {...view} />
      {discards.length > 0 && (
        <small className="enlarge" aria-hidden onClick={openDiscards}>
          Tap to enlarge
        </small>
      )}
      <Discards tiles={discards} latest={latestDiscard(view)} />
      {children}
    </div>
  );
}

export const Exposures = ({ view: { board, seat: you } }: { view: PlayView }): JSX.Element[] =>
  SEATS.filter((seat) => board.exposures[seat].length + board.bonus[seat].length > 0).map((seat) => (
    <div className="felt place" key={seat}>
      <b>{seat === you ? 'You' : SEAT_NAMES[seat]}</b>
      <Shown board={board} seat={seat} />
    </div>
  ));

/** The same tiles, large and sorted, for counting what is gone. */
export function TilesOnView({ view }: { view: PlayView }): JSX.Element {
  const { discards } = view.board;
  const kinds = sortTiles([...new Set(discards)]);
  return (
    <>
      <Exposures view={view} />
      <div className="felt">
        {kinds.length === 0 && 'Nothing has been discarded yet.'}
        <ul className="bare sorted-discards">
          {kinds.map((kind) => (
            <li key={kind}>
              <Tile tile={kind} silent />
              <span className="unseen">{tileName(kind)}</span> ×{countOf(discards, kind)}
            </li>
          ))}
        </ul>
      </div>
    </>
  );
}

/** What a tap on the felt's discards opens. */
export const DiscardsDialog = ({ view }: { view: PlayView }): JSX.Element => (
  <Dialog name="discards" title="Discards and exposures">
    <TilesOnView view={view} />
  </Dialog>
);
