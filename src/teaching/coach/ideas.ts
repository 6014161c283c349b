// What a hand is about, in ideas that carry over to any card.
import type { CardLine } from '#engine/card/card.ts';
import { handsOf } from '#engine/card/hands.ts';
import type { Match } from '#engine/card/matcher.ts';
import { isYear } from '#engine/card/numbers.ts';
import { countOf, isDragon, isNumberTile, naturals, rankOf, without, type Tile } from '#engine/tiles.ts';
import { countWord, listed, tileCount } from '#teaching/narration/words.ts';
import { kindsIn, nameOf, tilesFor } from './tile-words.ts';

export const ranksIn = (tiles: Tile[]): number[] =>
  [...new Set(tiles.filter(isNumberTile).map(rankOf))].sort();

const isYearHand = ({ section, versions }: CardLine): boolean =>
  /year|\b(19|20)\d\d\b/i.test(section) || versions.flat().some(({ symbols }) => isYear(symbols));

/** What the numbers of a hand have in common, if that is the point of its line and no accident of these tiles. */
export function ideaOf({ line, slots }: Match): string | undefined {
  const tiles = tilesFor(slots.flat());
  const ranks = ranksIn(tiles);
  const honors = tiles.filter((tile) => !isNumberTile(tile) && tile !== 'F');
  if (isYearHand(line)) return undefined;
  if (ranks.length === 0) {
    if (honors.some(isDragon)) return honors.every(isDragon) ? 'dragons' : 'winds and dragons';
    return honors.length > 0 ? 'winds' : undefined;
  }
  // Soaps beside numbers are mostly zeros, and winds belong to no idea about numbers.
  if (honors.some((tile) => tile === 'WD' || !isDragon(tile)) || /wind/i.test(line.section)) return undefined;
  const readings = handsOf(line).map((hand) => ranksIn(hand.flat()));
  const isAlways = (holds: (ranks: number[]) => boolean): boolean => readings.every(holds);
  const isFree = new Set(readings.map(String)).size > 1;
  if (isFree && isAlways(({ length }) => length === 1)) return 'like numbers';
  if (ranks.length > 1 && isAlways((each) => Math.max(...each) - Math.min(...each) === each.length - 1))
    return 'a run';
  if (isAlways((each) => String(each) === '3,6,9')) return '3s, 6s and 9s';
  // A line of 3s and 9s in a section headed 369 is not about odd numbers.
  const numbers = [...readings.flat(), ...(line.section.match(/\d/g) ?? []).map(Number)];
  if (numbers.every((rank) => rank % 2 === 0)) return 'even numbers';
  return numbers.every((rank) => rank % 2 === 1) ? 'odd numbers' : undefined;
}

/** Whether a tile is of the sort that a hand's idea is about, in any suit. */
export function isOfIdea(match: Match, tile: Tile): boolean {
  const [idea, ranks] = [ideaOf(match), ranksIn(tilesFor(match.slots.flat()))];
  if (!isNumberTile(tile)) return ranks.length === 0;
  if (idea === 'even numbers' || idea === 'odd numbers')
    return (rankOf(tile) % 2 === 0) === (idea === 'even numbers');
  return ranks.includes(rankOf(tile));
}

/** The tiles of which the player keeps two or more for a hand. */
export const multiplesIn = (kept: Tile[]): Tile[] =>
  kindsIn(naturals(kept)).filter((tile) => countOf(kept, tile) > 1);

/** "You have two pairs and a start on even numbers", with no full stop. */
export function strengthWords(match: Match, unnamed: readonly Tile[] = []): string {
  const { used } = match;
  const [idea, multiples] = [ideaOf(match), multiplesIn(used)];
  const isPair = (tile: Tile): boolean => countOf(used, tile) === 2;
  const named = (tile: Tile): string =>
    `${isPair(tile) ? 'a pair of' : countWord(countOf(used, tile))} ${nameOf(tile, 2)}`;
  const several = `${countWord(multiples.length)} pairs${multiples.every(isPair) ? '' : ' or better'}`;
  const strengths = [
    ...(multiples.length > 1 ? [several] : without(multiples, unnamed).map(named)),
    ...(idea ? [`a start on ${idea}`] : []),
  ];
  const plain = `${tileCount(used.length)} ${used.length > 1 ? 'that go together' : 'to build on'}`;
  return `You have ${listed(strengths) || plain}`;
}
