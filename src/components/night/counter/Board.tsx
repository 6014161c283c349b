import type { JSX } from 'react';
import { Arrow } from '#components/board/Arrow.tsx';
import type { Curve } from '#components/board/geometry.ts';
import type { Direction } from '#engine/seats.ts';
import type { StageWords } from '#teaching/narration/counter-stages.ts';
import './board.css';

// The bottom player's arrow on a 100-unit square. Turning it gives the other three.
const CURVES: Record<Direction, Curve> = {
  right: { start: [56, 73], bend: [72, 72], end: [73, 57] },
  left: { start: [44, 73], bend: [28, 72], end: [27, 57] },
  across: { start: [50, 50], end: [50, 75] },
};
const QUARTER_TURNS = [0, 90, 180, 270];

/** The same words face each of the four players, with the arrows between them. */
export function Board({ title, aside, pass, sign }: StageWords): JSX.Element {
  return (
    <svg className={pass?.blind ? 'board blind' : 'board'} viewBox="0 0 100 100" aria-hidden="true">
      <rect x="0.75" y="0.75" width="98.5" height="98.5" rx="5" />
      {QUARTER_TURNS.map((turn) => (
        <g key={turn} transform={`rotate(${turn} 50 50)`}>
          <text className="title" x="50" y="88.5">
            {title}
          </text>
          <text className="aside" x="50" y="95.8">
            {aside}
          </text>
          {pass && <Arrow {...CURVES[pass.direction]} headSize={6} />}
        </g>
      ))}
      {pass && <circle cx="50" cy="50" r="10.5" />}
      {pass && (
        <text className="number" x="50" y="57">
          {pass.number}
        </text>
      )}
      {sign && (
        <text className="number sign" x="50" y="62">
          {sign}
        </text>
      )}
    </svg>
  );
}
