import { directionTo, type Seat } from '#engine/seats.ts';

/** Where a seat is drawn, with the learner at the bottom. Counterclockwise, like the seats. */
type Side = 'bottom' | 'right' | 'top' | 'left';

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

// On the 340 by 200 table. Across arrows run in lanes beside the piles.
const ACROSS: Record<Side, Curve> = {
  bottom: { start: [206, 146], end: [206, 56] },
  top: { start: [134, 54], end: [134, 144] },
  left: { start: [100, 123], end: [240, 123] },
  right: { start: [240, 77], end: [100, 77] },
};

export function curveBetween(from: Side, to: Side): Curve {
  const isFlank = (side: Side): boolean => side === 'left' || side === 'right';
  if (isFlank(from) === isFlank(to)) return ACROSS[from];
  const x = [from, to].includes('right') ? 1 : -1;
  const y = [from, to].includes('bottom') ? 1 : -1;
  const byTopOrBottom: Point = [170 + 54 * x, 100 + 74 * y];
  const byFlank: Point = [170 + 119 * x, 100 + 33 * y];
  const bend: Point = [byFlank[0] - 4 * x, byTopOrBottom[1]];
  const [start, end] = isFlank(from) ? [byFlank, byTopOrBottom] : [byTopOrBottom, byFlank];
  return { start, bend, end };
}
