// What to keep and why, in ideas that carry over to any card.
import type { CardLine } from '#engine/card/card.ts';
import { handsOf } from '#engine/card/hands.ts';
import type { Match } from '#engine/card/matcher.ts';
import { isYear } from '#engine/card/numbers.ts';
import { countOf, isDragon, isNumberTile, naturals, rankOf, without, type Tile } from '#engine/tiles.ts';
import type { Aim } from '#players/odds/prospects.ts';
import { countWord, listed } from '#teaching/narration/words.ts';
import { jokerCount, kindsIn, kindsNamed, nameOf, tilesFor } from './tile-words.ts';

export const quoted = ({ name }: CardLine): string => `“${name}”`;

/** The hand that the coach names. */
export interface NamedAim extends Aim {
  isPinned: boolean;
  /** The tiles that the player gives up put it further off than it is now. */
  isSetBack: boolean;
}

export const toGoWords = ({ distance, hasNearer, isSetBack }: Match & Partial<NamedAim>): string =>
  `${distance} to go${hasNearer ? ' with these tiles' : ''}${isSetBack ? ' afterward' : ''}`;
export const nameOfAim = ({ line, isPinned }: NamedAim): string =>
  `${isPinned ? 'your pinned ' : ''}${quoted(line)}`;

const aimWords = (aim: NamedAim): string => `${nameOfAim(aim)}, ${toGoWords(aim)}`;

const ranksIn = (tiles: Tile[]): number[] => [...new Set(tiles.filter(isNumberTile).map(rankOf))].sort();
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
    return ranks.length === 2 ? 'two numbers in a row' : `a run from ${ranks[0]} to ${ranks.at(-1)}`;
  if (isAlways((each) => String(each) === '3,6,9')) return '3s, 6s and 9s';
  // A line of 3s and 9s in a section headed 369 is not about odd numbers.
  const numbers = [...readings.flat(), ...(line.section.match(/\d/g) ?? []).map(Number)];
  if (numbers.every((rank) => rank % 2 === 0)) return 'even numbers';
  return numbers.every((rank) => rank % 2 === 1) ? 'odd numbers' : undefined;
}

/** The tiles of which the player keeps two or more for a hand. */
export const multiplesIn = (kept: Tile[]): Tile[] =>
  kindsIn(naturals(kept)).filter((tile) => countOf(kept, tile) > 1);

/** The player's pairs and jokers, which are most of what makes a hand likely. */
function strengthsOf(kept: Tile[]): string[] {
  const multiples = multiplesIn(kept);
  const pairs = multiples.filter((tile) => countOf(kept, tile) === 2);
  const named = (tile: Tile): string =>
    `${pairs.includes(tile) ? 'a pair of' : countWord(countOf(kept, tile))} ${nameOf(tile, 2)}`;
  const several = `${countWord(multiples.length)} pairs${pairs.length < multiples.length ? ' or better' : ''}`;
  const jokers = countOf(kept, 'J');
  const strengths = multiples.length > 1 ? [several] : multiples.map(named);
  return jokers > 0 ? [...strengths, jokerCount(jokers)] : strengths;
}

/** For the Charleston, where the idea and the section matter more than the line. */
export function buildingWords(best: NamedAim): string[] {
  const kept = naturals(best.used);
  const [idea, strengths] = [ideaOf(best), strengthsOf(best.used)];
  const { section } = best.line;
  const aim = aimWords(best);
  const goal = best.isPinned
    ? `That is for ${aim}.`
    : `Think ${section ? `${section}, such as` : 'of'} ${aim}.`;
  if (kept.length === 0) return [`Aim for ${aim}.`];
  const toward = idea ? ` for ${idea}` : '';
  const why = strengths.length > 0 ? `: you have ${listed(strengths)} to build on` : '';
  return [`Keep your ${kindsNamed(kept)}${toward}${why}.`, goal];
}

/** For the play, where the player has a line in mind. */
export function holdingWords(best: NamedAim, exposed: Tile[][]): string {
  const kept = naturals(without(best.used, exposed.flat()));
  return `${kept.length > 0 ? `Keep your ${kindsNamed(kept)}` : 'Aim'} for ${aimWords(best)}.`;
}
