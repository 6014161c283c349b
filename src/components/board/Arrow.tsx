import type { JSX } from 'react';
import type { Curve } from './geometry.ts';
import './arrow.css';

/** How far each side of the head turns from the shaft, in radians. */
const SPREAD = 0.62;

interface ArrowProps extends Curve {
  headSize: number;
  tone?: string;
}

/** An arrow with an open head, to go inside an `<svg>`. */
export function Arrow({ start, bend = start, end, headSize, tone = '' }: ArrowProps): JSX.Element {
  const [x, y] = end;
  const heading = Math.atan2(y - bend[1], x - bend[0]);
  const barb = (angle: number): string =>
    [x - headSize * Math.cos(angle), y - headSize * Math.sin(angle)].map((n) => n.toFixed(1)).join();
  return (
    <g className={`arrow ${tone}`}>
      <path d={`M${start}Q${bend} ${end}`} />
      <path d={`M${barb(heading + SPREAD)}L${end}L${barb(heading - SPREAD)}`} />
    </g>
  );
}
