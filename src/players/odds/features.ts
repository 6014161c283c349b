// What the coach notices about one hand and one moment. None of it names a tile or a line, so it holds for any card.
import type { Target } from '#engine/card/matcher.ts';
import { kindOf } from '#engine/tiles.ts';

const UNSEEN = 7;
/** The wall is sampled this many tiles apart, and a count in between shares the two nearest rows. */
const WALL_STEP = 12.5;

/** How many rows of weights each thing has. Change one, and the weights must be fitted again. */
export const TABLES = {
  /** For a single or a pair: tiles missing, copies unseen, and whether one is on the table. */
  naturalGap: 3 * UNSEEN * 2,
  /** For a larger group: the same, and whether the player could call for it. */
  groupGap: 4 * UNSEEN * 4 * 2,
  /** Tiles to go, and how many of them no joker can be. */
  distance: 10 * 5,
  /** Empty places that a joker could fill, and jokers held. */
  jokers: 9 * 5,
  concealed: 2,
  /** Jokers that the player must still find, because too few natural tiles are left. */
  jokersOwed: 5,
  pass: 6,
  incoming: 1,
  stopped: 1,
  wall: 9,
  turnsToDraw: 4,
  threat: 6,
  ownJokersOut: 3,
  otherJokersOut: 4,
};
type TableName = keyof typeof TABLES;
export const TABLE_NAMES = Object.keys(TABLES) as TableName[];

const FIRST_ROW = Object.fromEntries(
  TABLE_NAMES.map((name, at) => [
    name,
    TABLE_NAMES.slice(0, at).reduce((rows, each) => rows + TABLES[each], 0),
  ]),
) as Record<TableName, number>;

const rowOf = (table: TableName, value: number): number =>
  FIRST_ROW[table] + Math.min(value, TABLES[table] - 1);

export type Moment = { isStopped: boolean } & (
  | {
      /** From 0. */
      pass: number;
      /** How many tiles this pass will bring the player. */
      incoming: number;
    }
  | {
      wall: number;
      /** How many others draw before the player does. */
      turnsToDraw: number;
      /** Grows with the others' exposures. */
      threat: number;
      /** Exposures, the player's and the others', whose joker can still be exchanged for. */
      ownJokersOut: number;
      otherJokersOut: number;
    }
);

export type Share = [row: number, amount: number];

export function momentRows(moment: Moment): Share[] {
  const stopped: Share = [FIRST_ROW.stopped, Number(moment.isStopped)];
  if ('pass' in moment)
    return [stopped, [rowOf('pass', moment.pass), 1], [FIRST_ROW.incoming, moment.incoming / 3 - 1]];
  const steps = moment.wall / WALL_STEP;
  return [
    stopped,
    [rowOf('wall', Math.floor(steps)), 1 - (steps % 1)],
    [rowOf('wall', Math.floor(steps) + 1), steps % 1],
    ...(['turnsToDraw', 'threat', 'ownJokersOut', 'otherJokersOut'] as const).map((name): Share => [
      rowOf(name, moment[name]),
      1,
    ]),
  ];
}

/** Counts, by kind of tile. */
export interface Supply {
  unseen: number[];
  faceUp: number[];
}

const JOKER = kindOf('J');
const { naturalGap, groupGap, distance, jokers: jokerRows, concealed, jokersOwed } = FIRST_ROW;

/** Only flowers go past four. */
const unseenBand = (copies: number): number => (copies < 5 ? copies : copies < 7 ? 5 : 6);

/**
 * Fills `rows` for one hand, with their count first. Returns how many tiles the hand needs, or Infinity if too few
 * are left to finish it. It runs thousands of times for one move, so it allocates nothing.
 */
export function handRows(
  { line, needs }: Target,
  held: number[],
  { unseen, faceUp }: Supply,
  rows: number[],
): number {
  const jokers = held[JOKER]!;
  let count = 0;
  let naturalGaps = 0;
  let groupGaps = 0;
  let owed = 0;
  for (const { kind, natural, wild } of needs) {
    const left = unseen[kind]!;
    const short = natural - held[kind]!;
    const single = Math.max(0, short);
    const group = Math.min(wild, Math.max(0, short + wild));
    if (single > left) return Infinity;
    const isOut = faceUp[kind]! > 0 ? 1 : 0;
    if (single > 0)
      rows[++count] = naturalGap + ((Math.min(single, 3) - 1) * UNSEEN + unseenBand(left)) * 2 + isOut;
    if (group > 0) {
      const call = line.concealed ? 0 : group - 1 > jokers ? 1 : group > 1 ? 2 : 3;
      rows[++count] =
        groupGap + (((Math.min(group, 4) - 1) * UNSEEN + unseenBand(left - single)) * 4 + call) * 2 + isOut;
    }
    naturalGaps += single;
    groupGaps += group;
    owed += Math.max(0, single + group - left);
  }
  if (owed > jokers + unseen[JOKER]!) return Infinity;
  const toGo = naturalGaps + Math.max(0, groupGaps - jokers);
  rows[++count] = distance + Math.min(toGo, 9) * 5 + Math.min(naturalGaps, 4);
  rows[++count] = jokerRows + Math.min(groupGaps, 8) * 5 + Math.min(jokers, 4);
  rows[++count] = concealed + Number(line.concealed);
  rows[++count] = jokersOwed + Math.min(Math.max(0, owed - jokers), 4);
  rows[0] = count;
  return toGo;
}
