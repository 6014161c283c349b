/** The ids of the rulings with which the engine refuses a move. */
export const BROKEN_RULES = [
  'first-charleston-order',
  'second-charleston-order',
  'courtesy-partner',
  'pass-order',
  'pass-three-tiles',
  'no-passing-jokers',
  'pass-then-look',
  'wait-for-the-table',
  'after-the-charleston',
  'first-charleston-required',
  'stop-when',
  'stop-too-late',
  'stop-what-next',
  'blind-pass-when',
  'blind-pass-which-tiles',
  'blind-pass-across',
  'blind-pass-count',
  'courtesy-count',
  'courtesy-no-jokers',
  'courtesy-no-blind',
  'east-discards-first',
  'heavenly-hand',
  'card-match-exactly',
] as const;

export type BrokenRule = (typeof BROKEN_RULES)[number];
