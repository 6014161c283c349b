import { seeded, tidyCode } from './random.ts';
import { bySeat, type Seat } from './seats.ts';
import { fullSet, type Tile } from './tiles.ts';

export interface Deal {
  racks: Record<Seat, Tile[]>;
  wall: Tile[];
}

export const rackSize = (seat: Seat): number => (seat === 'E' ? 14 : 13);

/** Deals around any racks given in `fixed`, which exercises use to set a scene. */
export function deal(code: string, fixed: Partial<Record<Seat, Tile[]>> = {}, set = fullSet()): Deal {
  const wall = seeded(tidyCode(code)).shuffle(set);
  for (const tile of Object.values(fixed).flat()) {
    if (!wall.includes(tile)) throw new Error(`A set does not have that many of ${tile}.`);
    wall.splice(wall.indexOf(tile), 1);
  }
  const racks = bySeat((seat) => {
    const given = fixed[seat] ?? [];
    return [...given, ...wall.splice(0, rackSize(seat) - given.length)];
  });
  return { racks, wall };
}
