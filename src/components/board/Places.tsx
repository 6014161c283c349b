import type { JSX } from 'react';
import type { Board } from '#engine/play/board.ts';
import { SEAT_NAMES, SEATS, type Seat } from '#engine/seats.ts';
import type { PlayView } from '#engine/view.ts';
import { sideOf } from './geometry.ts';
import { Tiles } from './Tile.tsx';
import './felt.css';

/** What a seat has laid face up. */
export function Shown({ board: { exposures, bonus }, seat }: { board: Board; seat: Seat }): JSX.Element {
  return (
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
}

/** The four seats in play, with the learner at the bottom, and what is left of the wall. */
export function Places({
  board,
  seat: you,
  turn,
  wall,
}: Pick<PlayView, 'board' | 'seat' | 'turn' | 'wall'>): JSX.Element {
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
