import { WINDS, type Wind } from './tiles.ts';

export type Seat = Wind;
export type Direction = 'right' | 'across' | 'left';

/** Counterclockwise from above: each seat is on the right of the one before. */
export const SEATS = WINDS;
export const DIRECTIONS: readonly Direction[] = ['left', 'across', 'right'];
export const SEAT_NAMES: Record<Seat, string> = { E: 'East', S: 'South', W: 'West', N: 'North' };

const NEIGHBORS: Record<Direction, Record<Seat, Seat>> = {
  right: { E: 'S', S: 'W', W: 'N', N: 'E' },
  across: { E: 'W', S: 'N', W: 'E', N: 'S' },
  left: { E: 'N', S: 'E', W: 'S', N: 'W' },
};

export const seatAt = (seat: Seat, direction: Direction): Seat => NEIGHBORS[direction][seat];

export const directionTo = (from: Seat, to: Seat): Direction | undefined =>
  DIRECTIONS.find((direction) => seatAt(from, direction) === to);

const OPPOSITES: Record<Direction, Direction> = { right: 'left', across: 'across', left: 'right' };

export const opposite = (direction: Direction): Direction => OPPOSITES[direction];

/** In the order of SEATS. */
export const otherSeats = (seat: Seat): [Seat, Seat, Seat] => [
  seat === 'E' ? 'S' : 'E',
  seat === 'E' || seat === 'S' ? 'W' : 'S',
  seat === 'N' ? 'W' : 'N',
];

export const bySeat = <T>(make: (seat: Seat) => T): Record<Seat, T> => ({
  E: make('E'),
  S: make('S'),
  W: make('W'),
  N: make('N'),
});

/** Reads `E` or `east`, in any letter case. */
export const parseSeat = (typed: string): Seat | undefined =>
  SEATS.find((seat) => [seat, SEAT_NAMES[seat].toUpperCase()].includes(typed.trim().toUpperCase()));
