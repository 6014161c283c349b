// Learns how much each clue says for each record, from the ways that people ask for it. It is logistic regression,
// held to what an index can store: no weight is negative, and only the most useful are kept.
import { seeded } from '#engine/random.ts';
import type { Clues } from '#search/clues.ts';

export interface Example {
  record: number;
  clues: Clues;
}

/** Each weight is about three bytes of a first search's download. */
const WEIGHTS_KEPT = 30_000;
/** The steps shrink, so that the last examples seen do not sway the result. `spare` times the weights to keep are left. */
const ROUNDS = [
  { step: 0.8, spare: 2.5 },
  { step: 0.8, spare: 1.7 },
  { step: 0.8, spare: 1.3 },
  { step: 0.8, spare: 1 },
  { step: 0.5, spare: 1 },
  { step: 0.2, spare: 1 },
];
const FIRST_WEAR = 0.01;
/** Each example is seen with some of its clues hidden, so that no record leans on one word. */
const HIDE_ONE_IN = 10;
/** Smaller errors are not worth the time to correct. */
const SMALLEST_ERROR = 0.003;

/** One clue's weights, one for each record whose examples use it. */
interface Row {
  records: Uint16Array;
  uses: Uint16Array;
  weights: Float32Array;
  /** Summed squares of past corrections, which make later ones smaller (AdaGrad). */
  wear: Float32Array;
}

function rowsOf(examples: Example[]): Map<string, Row> {
  const usesByClue = new Map<string, Map<number, number>>();
  for (const { record, clues } of examples) {
    for (const clue of clues.keys()) {
      const uses = usesByClue.get(clue) ?? new Map<number, number>();
      usesByClue.set(clue, uses.set(record, (uses.get(record) ?? 0) + 1));
    }
  }
  const rows = new Map<string, Row>();
  for (const [clue, all] of usesByClue) {
    // Two words that met once in a record met by chance.
    const uses = [...all].filter(([, count]) => count > 1 || !clue.includes(' '));
    if (uses.length === 0) continue;
    rows.set(clue, {
      records: Uint16Array.from(uses, ([record]) => record),
      uses: Uint16Array.from(uses, ([, count]) => count),
      weights: new Float32Array(uses.length),
      wear: new Float32Array(uses.length).fill(FIRST_WEAR),
    });
  }
  return rows;
}

/** `errors` is working space, one number a record. Plain loops, since these run a billion times. */
function study(
  right: number,
  clues: { row: Row; share: number }[],
  step: number,
  errors: Float64Array,
): void {
  errors.fill(0);
  for (const {
    row: { records, weights },
    share,
  } of clues)
    for (let at = 0; at < records.length; at++) errors[records[at]!]! += weights[at]! * share;
  let whole = 0;
  for (let record = 0; record < errors.length; record++) whole += errors[record] = Math.exp(errors[record]!);
  for (let record = 0; record < errors.length; record++) errors[record]! /= whole;
  errors[right]! -= 1;

  for (const {
    row: { records, weights, wear },
    share,
  } of clues) {
    for (let at = 0; at < records.length; at++) {
      const error = errors[records[at]!]!;
      if (Math.abs(error) < SMALLEST_ERROR) continue;
      wear[at]! += (error * share) ** 2;
      weights[at] = Math.max(0, weights[at]! - (step * error * share) / Math.sqrt(wear[at]!));
    }
  }
}

/** A weight is worth more the larger, the more used and the more fought over it is. Its clue costs bytes too. */
function prune(rows: Row[], count: number): void {
  const worthsOf = ({ weights, uses, wear }: Row): Float32Array =>
    weights.map(
      (weight, at) => (weight * uses[at]! ** 0.3 * Math.sqrt(wear[at]!)) / (1 + 1 / weights.length),
    );
  const least =
    Float32Array.from(rows.flatMap((row) => [...worthsOf(row)]))
      .sort()
      .at(-count) ?? 0;
  for (const row of rows) {
    const worths = worthsOf(row);
    const isKept = (_: number, at: number): boolean => worths[at]! > least;
    row.records = row.records.filter(isKept);
    row.uses = row.uses.filter(isKept);
    row.weights = row.weights.filter(isKept);
    row.wear = row.wear.filter(isKept);
  }
}

/** For each of `size` records, its clues and their weights. The same examples always give the same result. */
export function learnWeights(examples: Example[], size: number): Map<string, number>[] {
  const rows = rowsOf(examples);
  const lessons = examples.map(({ record, clues }) => ({
    record,
    clues: [...clues].flatMap(([clue, share]) => {
      const row = rows.get(clue);
      return row ? { row, share } : [];
    }),
  }));
  const random = seeded('search');
  const errors = new Float64Array(size);
  for (const { step, spare } of ROUNDS) {
    for (const { record, clues } of random.shuffle(lessons)) {
      const hidden = random.int(0, HIDE_ONE_IN - 1);
      study(
        record,
        clues.filter((_, at) => at % HIDE_ONE_IN !== hidden),
        step,
        errors,
      );
    }
    prune([...rows.values()], spare * WEIGHTS_KEPT);
  }

  const learned = Array.from({ length: size }, () => new Map<string, number>());
  for (const [clue, { records, weights }] of rows)
    records.forEach((record, at) => learned[record]?.set(clue, weights[at]!));
  return learned;
}
