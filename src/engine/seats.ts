import { WINDS, type Wind } from './tiles.ts';

export type Seat = Wind;
export type Direction = 'right' | 'across' | 'left';

/** Counterclockwise from above: each seat is on the right of the one before. */
export const SEATS = WINDS;
export const DIRECTIONS: readonly Direction[] = ['left', 'across', 'right'];
export const SEAT_NAMES: Record<Seat, string> = { E: 'East', S: 'South', W: 'West', N: 'North' };

const STEPS: Record<Direction, number> = { right: 1, across: 2, left: 3 };

export const seatAt = (seat: Seat, direction: Direction): Seat =>
  SEATS[(SEATS.indexOf(seat) + STEPS[direction]) % SEATS.length]!;

export const directionTo = (from: Seat, to: Seat): Direction | undefined =>
  DIRECTIONS.find((direction) => seatAt(from, direction) === to);

export const opposite = (direction: Direction): Direction =>
  DIRECTIONS[DIRECTIONS.length - 1 - DIRECTIONS.indexOf(direction)]!;

export const otherSeats = (seat: Seat): Seat[] => SEATS.filter((other) => other !== seat);

export const bySeat = <T>(make: (seat: Seat) => T): Record<Seat, T> => ({
  E: make('E'),
  S: make('S'),
  W: make('W'),
  N: make('N'),
});

/** Reads `E` or `east`, in any letter case. */
export const parseSeat = (typed: string): Seat | undefined =>
  SEATS.find((seat) => [seat, SEAT_NAMES[seat].toUpperCase()].includes(typed.trim().toUpperCase()));
