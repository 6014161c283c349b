import { opposite, seatAt, type Direction, type Seat } from '../seats.ts';

export type PassId =
  'first-right' | 'first-across' | 'first-left' | 'second-left' | 'second-across' | 'last-right' | 'courtesy';

export interface Pass {
  id: PassId;
  number: number;
  name: string;
  direction: Direction;
  blind: boolean;
  round: 'first' | 'second' | 'courtesy';
}

/** The order of the Charleston. Everything else reads it from here. */
export const PASSES: readonly Pass[] = [
  { id: 'first-right', number: 1, name: 'First right', direction: 'right', blind: false, round: 'first' },
  { id: 'first-across', number: 2, name: 'First across', direction: 'across', blind: false, round: 'first' },
  { id: 'first-left', number: 3, name: 'First left', direction: 'left', blind: true, round: 'first' },
  { id: 'second-left', number: 4, name: 'Second left', direction: 'left', blind: false, round: 'second' },
  {
    id: 'second-across',
    number: 5,
    name: 'Second across',
    direction: 'across',
    blind: false,
    round: 'second',
  },
  { id: 'last-right', number: 6, name: 'Last right', direction: 'right', blind: true, round: 'second' },
  { id: 'courtesy', number: 7, name: 'Courtesy pass', direction: 'across', blind: false, round: 'courtesy' },
];

export const PASS_SIZE = 3;

export const passById = (id: PassId): Pass => PASSES.find((pass) => pass.id === id)!;
export const passesOf = (round: Pass['round']): Pass[] => PASSES.filter((pass) => pass.round === round);
export const FIRST_PASS = passById('first-right');
export const COURTESY = passById('courtesy');
/** The stopping point lies between these two. */
export const BEFORE_STOP = passById('first-left');
export const AFTER_STOP = passById('second-left');

export const nextPass = (pass: Pass, stopped = false): Pass | undefined =>
  stopped && pass !== COURTESY ? COURTESY : PASSES[pass.number];

export const receiverOf = (pass: Pass, seat: Seat): Seat => seatAt(seat, pass.direction);
export const senderTo = (pass: Pass, seat: Seat): Seat => seatAt(seat, opposite(pass.direction));

/** Under the `across` table rule, these are the passes whose tiles may be left face down. */
export const feedsBlindPass = (pass: Pass): boolean => nextPass(pass)?.blind ?? false;

export const courtesyCount = (offer: number, otherOffer: number): number => Math.min(offer, otherOffer);

const ORDER_RULES = {
  first: 'first-charleston-order',
  second: 'second-charleston-order',
  courtesy: 'courtesy-partner',
} as const;

export type OrderRule = (typeof ORDER_RULES)[Pass['round']];
export const orderRule = (pass: Pass): OrderRule => ORDER_RULES[pass.round];
