import type { JSX } from 'react';

/** A check or a cross, so that right and wrong never rest on color. */
export function Mark({ result }: { result: 'right' | 'wrong' }): JSX.Element {
  return (
    <svg className="mark" viewBox="0 0 24 24" aria-hidden="true">
      <path d={result === 'right' ? 'M4 13l5 6L20 6' : 'M6 6l12 12M18 6L6 18'} />
    </svg>
  );
}
