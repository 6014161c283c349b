import type { JSX } from 'react';
import { COURTESY, PASSES, type Pass } from '#engine/charleston/passes.ts';

const ARROWS = {
  right: 'M-5 0H5M1-4l4 4-4 4',
  across: 'M0 5V-5M-4-1l4-4 4 4',
  left: 'M5 0H-5M-1-4l-4 4 4 4',
};
const SWAP = 'M0 6V-6M-3-3l3-3 3 3M-3 3l3 3 3-3';
const ROUNDS = ['first', 'second', 'courtesy'];

/** The seven passes in a row, with the present one lit. */
export const PassTrack = ({ now }: { now: Pass }): JSX.Element => (
  <svg
    className="pass-track"
    viewBox="0 0 192 24"
    role="img"
    aria-label={`Pass ${now.number} of ${PASSES.length}`}
  >
    {PASSES.map((pass, at) => (
      <g
        key={pass.id}
        className={pass.id === now.id ? 'now' : pass.number < now.number ? 'past' : undefined}
        transform={`translate(${12 + at * 26 + ROUNDS.indexOf(pass.round) * 6} 12)`}
      >
        <circle r="12" />
        <path d={pass === COURTESY ? SWAP : ARROWS[pass.direction]} />
      </g>
    ))}
  </svg>
);
