import { takesJokers } from '../jokers.ts';
import { paymentsFor, type HowWon, type Win } from '../play/payments.ts';
import { without, type Tile } from '../tiles.ts';
import { rankCard, type Match } from './matcher.ts';
import type { Line } from './notation.ts';

/** A complete hand at a table of four, as the payments see it. */
export const winOf = ({ line, slots, used }: Match<Line>, how: HowWon): Win => ({
  value: line.value,
  how,
  players: 4,
  jokerless: !used.includes('J'),
  singlesAndPairs: !slots.some((group) => takesJokers(group.map(({ tile }) => tile))),
});

/** The reading of 14 tiles that pays most, if any line takes them. */
export function bestWin<L extends Line>(
  card: readonly L[],
  rack: Tile[],
  exposed: Tile[][] = [],
): Match<L> | undefined {
  const worthOf = (match: Match<L>): number => paymentsFor(winOf(match, 'discard')).total;
  return rankCard(card, rack, card.length, { exposed })
    .filter(({ distance }) => distance === 0)
    .sort((a, b) => worthOf(b) - worthOf(a))[0];
}

/** Why 14 tiles that look like a line are not that line. */
export interface NearMiss<L extends Line> {
  why: 'concealed' | 'exposure' | 'no-jokers' | 'joker-placed';
  match: Match<L>;
}

export function nearMissOf<L extends Line>(
  card: readonly L[],
  rack: Tile[],
  exposed: Tile[][],
): NearMiss<L> | undefined {
  const tiles = [...rack, ...exposed.flat()];
  const unexposed = bestWin(card, tiles);
  if (unexposed) return { why: unexposed.line.concealed ? 'concealed' : 'exposure', match: unexposed };
  const leavesOnlyJokers = ({ used }: Match<L>): boolean =>
    without(tiles, used).every((tile) => tile === 'J');
  const match = rankCard(card, rack, card.length, { exposed }).find(leavesOnlyJokers);
  return match && { why: match.line.noJokers ? 'no-jokers' : 'joker-placed', match };
}
