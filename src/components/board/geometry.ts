import { directionTo, type Seat } from '#engine/seats.ts';

/** Where a seat is drawn, with the learner at the bottom. */
export type Side = 'bottom' | 'right' | 'top' | 'left';

export function sideOf(seat: Seat, you: Seat): Side {
  const direction = directionTo(you, seat);
  return direction === 'across' ? 'top' : (direction ?? 'bottom');
}

export type Point = [x: number, y: number];

export interface Curve {
  start: Point;
  /** The point that it bends toward. Without one, it is straight. */
  bend?: Point;
  end: Point;
}
