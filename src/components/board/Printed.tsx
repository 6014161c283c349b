import { Fragment, type JSX } from 'react';
import type { PrintedGroup } from '#engine/card/notation.ts';
import './printed.css';

const spokenGroup = ({ symbols, color }: PrintedGroup): string =>
  [...symbols].join(' ') + (color ? ` in suit ${color.toUpperCase()}` : '');

/** A line as a card prints it. Each color also has its own letter and underline. */
export function Printed({ groups }: { groups: readonly PrintedGroup[] }): JSX.Element {
  return (
    <span className="printed" role="img" aria-label={groups.map(spokenGroup).join(', ')}>
      {groups.map(({ symbols, color, sign }, at) => (
        <Fragment key={at}>
          {sign && <span>{sign}</span>}
          <span data-color={color}>{symbols}</span>
        </Fragment>
      ))}
    </span>
  );
}
