import type { JSX } from 'react';
import type { Direction } from '#engine/seats.ts';
import { arrowShape, type Point } from './geometry.ts';
import './pass-icon.css';

const PATHS: Record<Direction, [Point, Point, Point]> = {
  right: [
    [41, 52],
    [53, 52],
    [53, 38],
  ],
  left: [
    [19, 52],
    [7, 52],
    [7, 38],
  ],
  across: [
    [30, 42],
    [30, 42],
    [30, 17],
  ],
};

export function PassIcon({ direction }: { direction: Direction }): JSX.Element {
  const { shaft, head } = arrowShape(...PATHS[direction], 8);
  return (
    <svg className="pass-icon" viewBox="0 0 60 60" aria-hidden="true">
      <g>
        <circle cx="30" cy="7" r="5" />
        <circle cx="7" cy="28" r="5" />
        <circle cx="53" cy="28" r="5" />
      </g>
      <circle cx="30" cy="52" r="6.5" fill="currentColor" />
      <path d={shaft + head} />
    </svg>
  );
}
