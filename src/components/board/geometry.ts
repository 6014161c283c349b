import { directionTo, type Seat } from '#engine/seats.ts';

/** Where a seat is drawn, with the learner at the bottom. Counterclockwise, like the seats. */
export type Side = 'bottom' | 'right' | 'top' | 'left';

export function sideOf(seat: Seat, you: Seat): Side {
  const direction = directionTo(you, seat);
  return direction === 'across' ? 'top' : (direction ?? 'bottom');
}

export type Point = [x: number, y: number];

export interface ArrowShape {
  shaft: string;
  head: string;
}

/** A curve from `start` to `end`, bent toward `control`, with an open head. */
export function arrowShape(start: Point, control: Point, end: Point, headSize: number): ArrowShape {
  const heading = Math.atan2(end[1] - control[1], end[0] - control[0]);
  const barb = (turn: number): string =>
    [end[0] - headSize * Math.cos(heading + turn), end[1] - headSize * Math.sin(heading + turn)]
      .map((n) => n.toFixed(1))
      .join();
  return { shaft: `M${start}Q${control} ${end}`, head: `M${barb(0.62)}L${end}L${barb(-0.62)}` };
}

// On the 340 by 200 table. Across arrows run in lanes beside the piles.
const ACROSS: Record<Side, [Point, Point]> = {
  bottom: [
    [206, 146],
    [206, 56],
  ],
  top: [
    [134, 54],
    [134, 144],
  ],
  left: [
    [100, 123],
    [240, 123],
  ],
  right: [
    [240, 77],
    [100, 77],
  ],
};

export function tableArrow(from: Side, to: Side): ArrowShape {
  const upright = (side: Side): boolean => side === 'top' || side === 'bottom';
  if (upright(from) === upright(to)) return arrowShape(ACROSS[from][0], ACROSS[from][0], ACROSS[from][1], 12);
  const x = [from, to].includes('right') ? 1 : -1;
  const y = [from, to].includes('bottom') ? 1 : -1;
  const besideUpright: Point = [170 + 54 * x, 100 + 74 * y];
  const besideFlank: Point = [170 + 119 * x, 100 + 33 * y];
  const corner: Point = [besideFlank[0] - 4 * x, besideUpright[1]];
  return upright(from)
    ? arrowShape(besideUpright, corner, besideFlank, 12)
    : arrowShape(besideFlank, corner, besideUpright, 12);
}
