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

const IN_ORDER: Omit<Pass, 'number'>[] = [
  { id: 'first-right', name: 'First right', direction: 'right', blind: false, round: 'first' },
  { id: 'first-across', name: 'First across', direction: 'across', blind: false, round: 'first' },
  { id: 'first-left', name: 'First left', direction: 'left', blind: true, round: 'first' },
  { id: 'second-left', name: 'Second left', direction: 'left', blind: false, round: 'second' },
  { id: 'second-across', name: 'Second across', direction: 'across', blind: false, round: 'second' },
  { id: 'last-right', name: 'Last right', direction: 'right', blind: true, round: 'second' },
  { id: 'courtesy', name: 'Courtesy pass', direction: 'across', blind: false, round: 'courtesy' },
];

/** The order of the Charleston. Everything else reads it from here. */
export const PASSES: readonly Pass[] = IN_ORDER.map((pass, at) => ({ ...pass, number: at + 1 }));

export const PASS_SIZE = 3;

export function passById(id: PassId): Pass {
  const pass = PASSES.find((each) => each.id === id);
  if (!pass) throw new RangeError(`There is no pass called ${id}.`);
  return pass;
}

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
