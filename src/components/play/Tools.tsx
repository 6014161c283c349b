import type { JSX } from 'react';
import type { Desk } from './desk.ts';

interface ToolsProps {
  desk: Desk;
  /** There is a choice for the coach to speak to. */
  hasCoach: boolean;
  /** Left out when there is nothing to undo. */
  onUndo?: () => void;
}

/** Each keeps its place from the deal to the end, whether or not it can be used. */
export function Tools({
  desk: { sheets, hints, isCoached, setCoached },
  hasCoach,
  onUndo,
}: ToolsProps): JSX.Element {
  return (
    <div className="tools">
      <button className="button minor card-tool" onClick={() => sheets.show('card')}>
        Card
      </button>
      <button
        className="button minor"
        disabled={!hints || !hasCoach}
        aria-pressed={isCoached && hints && hasCoach}
        onClick={() => setCoached(!isCoached)}
      >
        Coach
      </button>
      <button className="button minor" onClick={() => sheets.show('arrange')}>
        Arrange
      </button>
      <button className="button minor" disabled={!onUndo} onClick={onUndo}>
        Undo
      </button>
      <button className="button minor" onClick={() => sheets.show('more')}>
        More
      </button>
    </div>
  );
}
