import type { JSX } from 'react';
import { wireDisplayButton } from '#browser/display.ts';

/** At the top of every page. In static HTML the layout's script wires it, and in an island its ref does. */
export const LargerText = (): JSX.Element => (
  <button
    className="larger-text"
    id="larger-text"
    data-display="large"
    aria-label="Larger text and tiles"
    ref={wireDisplayButton}
  >
    <svg viewBox="0 0 30 22" aria-hidden="true">
      <path d="M2 20 9.5 2 17 20M4.5 14.5h10M28 11v9m0-4.5a4 4.5 0 1 0 0 .01" />
    </svg>
    <span>Larger text</span>
  </button>
);
