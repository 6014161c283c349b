// A small network that turns what features.ts notices into the promise of one hand. `npm run fit:coach` sets its weights.
import { itemAt } from '#engine/item-at.ts';
import { TABLE_NAMES, type Share } from './features.ts';
import fitted from './weights.json' with { type: 'json' };

/** A row is a weight that counts directly, then one for each hidden unit. */
export const WIDTH = 9;
/** The file holds whole numbers. */
export const SCALE = 100;

/** The rows of every table in turn, and last the hidden units' own weights. */
export const WEIGHTS = Float64Array.from(
  [...TABLE_NAMES.flatMap((name) => fitted[name]), ...fitted.output].flat(),
  (weight) => weight / SCALE,
);
export const OUTPUT = WEIGHTS.length - WIDTH;

/** Before any fitting, each tile nearer makes a hand about four times as promising. */
const priorOf = (toGo: number): number => 2.7 - 1.4 * toGo;

/** Hands share tiles, so two good ones are far less than twice as good as one. */
const OVERLAP = 0.45;
export const logOddsOf = (promise: number): number => OVERLAP * Math.log(promise + 1e-12);
export const chanceAt = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));

/** What a moment adds to every hand. */
export const momentSums = (shares: Share[]): Float64Array =>
  new Float64Array(WIDTH).map((_, unit) =>
    shares.reduce((sum, [row, amount]) => sum + amount * itemAt(WEIGHTS, row * WIDTH + unit), 0),
  );

const sums = new Float64Array(WIDTH);

/** `rows` is as handRows fills it. The next call overwrites the result. */
export function unitSums(rows: number[], moment: Float64Array): Float64Array {
  for (let unit = 0; unit < WIDTH; unit++) sums[unit] = moment[unit]!;
  for (let at = rows[0]!; at > 0; at--)
    for (let first = rows[at]! * WIDTH, unit = 0; unit < WIDTH; unit++) sums[unit]! += WEIGHTS[first + unit]!;
  return sums;
}

export function promiseOf(rows: number[], toGo: number, moment: Float64Array): number {
  if (toGo === Infinity) return 0;
  unitSums(rows, moment);
  let score = priorOf(toGo) + sums[0]!;
  for (let unit = 1; unit < WIDTH; unit++) score += Math.max(0, sums[unit]!) * WEIGHTS[OUTPUT + unit]!;
  return Math.exp(score);
}
