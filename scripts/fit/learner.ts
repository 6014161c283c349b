// Moves the network's weights toward the chances that played hands showed. It changes them in place.
import { format } from 'prettier';
import type { Random } from '#engine/random.ts';
import { countKinds, without } from '#engine/tiles.ts';
import { handRows, momentRows, TABLES } from '#players/odds/features.ts';
import { chanceAt, momentSums, OUTPUT, SCALE, unitSums, WEIGHTS, WIDTH } from '#players/odds/network.ts';
import type { Rating } from '#players/rating.ts';

/** A hand with less of the promise than this teaches nothing worth the time. */
const LEAST_SHARE = 0.004;
const DECAY = 0.002;

const gradient = new Float64Array(WEIGHTS.length);
const [mean, meanSquare] = [gradient.slice(), gradient.slice()];
let steps = 0;

export function forget(random: Random): void {
  for (let at = 0; at < WEIGHTS.length; at++)
    WEIGHTS[at] = at % WIDTH === 0 ? 0 : random.int(-170, 170) / 1000;
}

/** Adds to the gradient of the cross-entropy between a rating's chance and `target`. */
export function notice({ outlook, gives, logOdds }: Rating, target: number): void {
  const promises = outlook.promises(gives);
  const total = promises.reduce((sum, each) => sum + each, 0);
  const held = countKinds(without(outlook.position.rack, gives));
  const shares = momentRows(outlook.position.moment);
  const moment = momentSums(shares);
  const rows: number[] = [];
  outlook.hands.forEach((hand, place) => {
    if (promises[place]! <= LEAST_SHARE * total) return;
    const error = ((chanceAt(logOdds) - target) * promises[place]!) / total;
    handRows(hand, held, outlook.supply, rows);
    const sums = unitSums(rows, moment);
    for (let unit = 0; unit < WIDTH; unit++) {
      const sum = sums[unit]!;
      if (unit > 0 && sum <= 0) continue;
      if (unit > 0) gradient[OUTPUT + unit]! += error * sum;
      const slope = unit > 0 ? error * WEIGHTS[OUTPUT + unit]! : error;
      for (let at = rows[0]!; at > 0; at--) gradient[rows[at]! * WIDTH + unit]! += slope;
      for (const [row, amount] of shares) gradient[row * WIDTH + unit]! += slope * amount;
    }
  });
}

/** One step of Adam, on all that was noticed since the last. */
export function learn(rate: number): void {
  steps++;
  for (let at = 0; at < WEIGHTS.length; at++) {
    const slope = gradient[at]! + DECAY * WEIGHTS[at]!;
    mean[at] = 0.9 * mean[at]! + 0.1 * slope;
    meanSquare[at] = 0.999 * meanSquare[at]! + 0.001 * slope ** 2;
    const spread = Math.sqrt(meanSquare[at]! / (1 - 0.999 ** steps));
    WEIGHTS[at]! -= (rate * mean[at]!) / (1 - 0.9 ** steps) / (spread + 0.01);
  }
  gradient.fill(0);
}

/** As weights.json holds them. */
export function weightsAsText(): Promise<string> {
  let at = 0;
  const nextRow = (): number[] =>
    [...WEIGHTS.slice(at, (at += WIDTH))].map((weight) => Math.round(weight * SCALE));
  const tables = Object.entries({ ...TABLES, output: 1 }).map(([name, rows]) => [
    name,
    Array.from({ length: rows }, nextRow),
  ]);
  return format(JSON.stringify(Object.fromEntries(tables)), { parser: 'json' });
}
