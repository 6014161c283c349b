import { takesJokers } from '../jokers.ts';
import { countOf, DRAGON_OF, numberTile, SUITS, type Suit, type Tile } from '../tiles.ts';

export const COLORS = ['a', 'b', 'c'] as const;
/** Groups of one color share a suit; groups of different colors do not. */
export type Color = (typeof COLORS)[number];

export interface PrintedGroup {
  symbols: string;
  color: Color | null;
}

/** How a line's numbers may move: not at all, by any amount, or by twos so that odd stays odd. */
export type Numbers = 'fixed' | 'any' | 'same-parity';

export interface Line {
  groups: PrintedGroup[];
  concealed: boolean;
  value: number;
  numbers: Numbers;
}

export const HAND_SIZE = 14;

const SUITLESS: Record<string, Tile> = { F: 'F', N: 'N', E: 'E', W: 'W', S: 'S', R: 'RD', G: 'GD', 0: 'WD' };
const LINE = /^((?:[0-9FNEWSDRG]+[abc]? )+)([XC])(\d+)(?: (any|same-parity))?$/;

/** Reads a line such as `FF 111a 22b 333a DDDDb X25 any`. See docs/content.md. */
export function parseLine(text: string): Line {
  const fail = (why: string): never => {
    throw new Error(`The card line "${text}" ${why}.`);
  };
  const [, body, exposure, value, numbers = 'fixed'] =
    LINE.exec(text) ?? fail('should read like "FF 111a … X25"');
  const groups = body!
    .trim()
    .split(' ')
    .map((word): PrintedGroup => {
      const symbols = word.replace(/[abc]$/, '');
      const color = (word.slice(symbols.length) || null) as Color | null;
      if (/[1-9D]/.test(symbols) !== (color !== null))
        fail(`needs a color on numbers and D, and only there: ${word}`);
      return { symbols, color };
    });
  const size = groups.reduce((sum, group) => sum + group.symbols.length, 0);
  if (size !== HAND_SIZE) fail(`has ${size} tiles, not ${HAND_SIZE}`);
  return {
    groups,
    concealed: exposure === 'C',
    value: Number(value),
    numbers: numbers as Numbers,
  };
}

function shiftsOf({ groups, numbers }: Line): number[] {
  const ranks = groups.flatMap(({ symbols }) => symbols.match(/[1-9]/g) ?? []).map(Number);
  if (numbers === 'fixed' || ranks.length === 0) return [0];
  const shifts: number[] = [];
  for (let shift = 1 - Math.min(...ranks); shift <= 9 - Math.max(...ranks); shift++) {
    if (numbers === 'any' || shift % 2 === 0) shifts.push(shift);
  }
  return shifts;
}

const SUIT_ORDERS: Suit[][] = SUITS.flatMap((first) =>
  SUITS.filter((second) => second !== first).map((second) => [
    first,
    second,
    SUITS.find((third) => third !== first && third !== second)!,
  ]),
);

function tileFor(symbol: string, suit: Suit, shift: number): Tile {
  return SUITLESS[symbol] ?? (symbol === 'D' ? DRAGON_OF[suit] : numberTile(Number(symbol) + shift, suit));
}

function singlesFitTheSet(hand: Tile[][]): boolean {
  const needed = hand.filter((group) => !takesJokers(group)).flat();
  return needed.every((tile) => tile === 'F' || countOf(needed, tile) <= 4);
}

/** Every hand a line allows, over all its suits and numbers, as groups of natural tiles. */
export function handsOf(line: Line): Tile[][][] {
  const hands = shiftsOf(line).flatMap((shift) =>
    SUIT_ORDERS.map((suits) =>
      line.groups.map(({ symbols, color }) =>
        [...symbols].map((symbol) => tileFor(symbol, suits[COLORS.indexOf(color ?? 'a')]!, shift)),
      ),
    ),
  );
  const distinct = new Map<string, Tile[][]>();
  for (const hand of hands.filter(singlesFitTheSet)) {
    const key = hand.map(String).sort().join('|');
    if (!distinct.has(key)) distinct.set(key, hand);
  }
  if (distinct.size === 0) {
    const printed = line.groups.map(({ symbols, color }) => symbols + (color ?? '')).join(' ');
    throw new Error(`The card line "${printed}" needs more of one tile than a set has.`);
  }
  return [...distinct.values()];
}
