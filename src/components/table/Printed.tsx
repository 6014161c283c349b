import type { JSX } from 'react';
import type { PrintedGroup } from '../../engine/card/notation.ts';

/** A line as a card prints it. Each color also has its own letter and underline. */
export function Printed({ groups }: { groups: readonly PrintedGroup[] }): JSX.Element {
  const spoken = groups.map(
    ({ symbols, color }) => [...symbols].join(' ') + (color ? ` in suit ${color.toUpperCase()}` : ''),
  );
  return (
    <span className="printed" role="img" aria-label={spoken.join(', ')}>
      {groups.map(({ symbols, color }, at) => (
        <span key={at} className={color ? `suit-${color}` : undefined}>
          <span>{symbols}</span>
          {color && <sub>{color}</sub>}
        </span>
      ))}
    </span>
  );
}
