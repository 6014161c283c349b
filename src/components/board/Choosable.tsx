import type { HTMLAttributes, JSX } from 'react';
import type { Seat } from '#engine/seats.ts';

/** How an answer that can be tapped is drawn. With a `seat`, it is that seat of the table. */
export interface ChoiceState {
  seat?: Seat;
  result?: 'right' | 'wrong';
  locked: boolean;
  onChoose: () => void;
}

interface ChoosableProps extends HTMLAttributes<HTMLElement> {
  choice?: ChoiceState;
}

/** A part of a picture, which is a button while it is one of a question's choices. */
export function Choosable({ choice, className, role, ...part }: ChoosableProps): JSX.Element {
  if (!choice) return <div className={className} role={role} {...part} />;
  const { result, locked, onChoose } = choice;
  const marked = result ? `${className} is-${result}` : className;
  return <button className={marked} data-choice aria-disabled={locked} onClick={onChoose} {...part} />;
}
