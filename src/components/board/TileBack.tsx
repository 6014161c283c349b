import type { JSX } from 'react';

/** The back of a tile, 60 by 80. It is not in the sprite, because every pass draws a dozen and `<use>` is slow to make. */
export const TILE_BACK: JSX.Element = (
  <>
    <rect width="60" height="80" rx="7" fill="#fffcf2" />
    <rect width="60" height="73" rx="7" fill="#d9962b" />
    <path
      fill="none"
      stroke="#fbe2ac"
      strokeWidth="2.5"
      d="M30 14 47 36.5 30 59 13 36.5zM30 27l7 9.5-7 9.5-7-9.5z"
    />
  </>
);
