import type { JSX } from 'react';
import type { Direction } from '#engine/seats.ts';
import { Arrow } from './Arrow.tsx';
import type { Curve } from './geometry.ts';
import './pass-icon.css';

const CURVES: Record<Direction, Curve> = {
  right: { start: [41, 52], bend: [53, 52], end: [53, 38] },
  left: { start: [19, 52], bend: [7, 52], end: [7, 38] },
  across: { start: [30, 42], end: [30, 17] },
};

export const PassIcon = ({ direction }: { direction: Direction }): JSX.Element => (
  <svg className="pass-icon" viewBox="0 0 60 60" aria-hidden="true">
    <g>
      <circle cx="30" cy="7" r="5" />
      <circle cx="7" cy="28" r="5" />
      <circle cx="53" cy="28" r="5" />
    </g>
    <circle cx="30" cy="52" r="6.5" fill="currentColor" />
    <Arrow {...CURVES[direction]} headSize={8} />
  </svg>
);
