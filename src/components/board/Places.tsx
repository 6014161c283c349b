import type { JSX } from 'react';
import type { Board } from '#engine/play/board.ts';
import { SEAT_NAMES, SEATS, type Seat } from '#engine/seats.ts';
import type { PlayView } from '#engine/view.ts';
import { sideOf } from './geometry.ts';
import { Tiles } from './Tile.tsx';
import './felt.css';

type TableView = Pick<PlayView, 'board' | 'seat' | 'turn' | 'wall' | 'news'>;

/** What a seat has laid face up. */
export const Shown = ({ board: { exposures, bonus }, seat }: { board: Board; seat: Seat }): JSX.Element => (
  <>
    {exposures[seat].map(({ tiles, exposed }, at) => (
      <span key={at} className="exposure">
        <Tiles groups={[tiles]} />
        {!exposed && <small>concealed</small>}
      </span>
    ))}
    {bonus[seat].length > 0 && (
      <span className="exposure bonus">
        <Tiles groups={[bonus[seat]]} />
      </span>
    )}
  </>
);

/** The position of the discard that has just been made, if that was the last move. */
export const latestDiscard = ({ board, news }: TableView): number | undefined =>
  news.at(-1)?.type === 'discard' ? board.discards.length - 1 : undefined;

/** The four seats in play, with the learner at the bottom, and what is left of the wall. */
export function Places({ board, seat: you, turn, wall }: TableView): JSX.Element {
  return (
    <>
      {SEATS.map((seat) => (
        <div
          key={seat}
          className={`place ${sideOf(seat, you)}`}
          role="group"
          aria-label={seat === you ? 'Your exposures' : `${SEAT_NAMES[seat]}’s exposures`}
        >
          <b className="plate" aria-current={seat === turn || undefined}>
            {seat === you ? `You, ${SEAT_NAMES[seat]}` : SEAT_NAMES[seat]}
          </b>
          <Shown board={board} seat={seat} />
        </div>
      ))}
      <p className="wall-count">
        Wall <b>{wall}</b>
      </p>
    </>
  );
}
