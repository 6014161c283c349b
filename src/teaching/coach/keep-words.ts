// What to keep and why, in ideas that carry over to any card.
import type { CardLine } from '../../engine/card/card.ts';
import type { Match } from '../../engine/card/matcher.ts';
import { countOf, isDragon, isNumberTile, naturals, rankOf, without, type Tile } from '../../engine/tiles.ts';
import type { Prospect } from '../../players/odds/prospects.ts';
import { countWord, listed } from '../words.ts';
import { kindsIn, kindsNamed, nameOf } from './tile-words.ts';

export const quoted = ({ name }: CardLine): string => `“${name}”`;

/** The hand that the coach names. */
export interface Aim extends Prospect {
  isPinned: boolean;
  /** Other suits or numbers would bring the same line nearer, but promise less. */
  hasNearer: boolean;
}

export const toGoWords = ({ distance, hasNearer }: Match & Partial<Aim>): string =>
  `${distance} to go${hasNearer ? ' with these tiles' : ''}`;
export const nameOfAim = ({ line, isPinned }: Aim): string =>
  `${isPinned ? 'your pinned ' : ''}${quoted(line)}`;

/** The tiles still on her rack that count toward a hand. */
const keptFor = ({ used }: Match, exposed: Tile[][]): Tile[] => without(used, exposed.flat());

/** What the numbers of a hand have in common. */
export function ideaOf({ slots }: Match): string | undefined {
  const tiles = slots.flat().map(({ tile }) => tile);
  const ranks = [...new Set(tiles.filter(isNumberTile).map(rankOf))].sort();
  const [low = 0, high = 0] = [ranks[0], ranks.at(-1)];
  const honors = tiles.filter((tile) => !isNumberTile(tile) && tile !== 'F');
  if (honors.length > tiles.length / 2 && new Set(honors).size > 1) return 'winds and dragons';
  // Soaps beside numbers are mostly the zeros of a year, and winds belong to no idea about numbers.
  if (ranks.length === 0 || honors.some((tile) => tile === 'WD' || !isDragon(tile))) return undefined;
  if (ranks.length === 1) return 'like numbers';
  if (high - low === 1) return 'two numbers in a row';
  if (high - low === ranks.length - 1) return `a run from ${low} to ${high}`;
  if (ranks.every((rank) => rank % 2 === 0)) return 'even numbers';
  if (String(ranks) === '3,6,9') return '3s, 6s and 9s';
  return ranks.every((rank) => rank % 2 === 1) ? 'odd numbers' : undefined;
}

/** The tiles of which she keeps two or more for a hand. */
export const multiplesIn = (kept: Tile[]): Tile[] =>
  kindsIn(naturals(kept)).filter((tile) => countOf(kept, tile) > 1);

/** Her pairs and jokers, which are most of what makes a hand likely. */
function strengthsOf(kept: Tile[]): string[] {
  const multiples = multiplesIn(kept);
  const pairs = multiples.filter((tile) => countOf(kept, tile) === 2);
  const named = (tile: Tile): string =>
    `${pairs.includes(tile) ? 'a pair of' : countWord(countOf(kept, tile))} ${nameOf(tile, 2)}`;
  const several = `${countWord(multiples.length)} pairs${pairs.length < multiples.length ? ' or better' : ''}`;
  const jokers = countOf(kept, 'J');
  return [
    ...(multiples.length > 1 ? [several] : multiples.map(named)),
    ...(jokers > 0 ? [jokers > 1 ? `${countWord(jokers)} jokers` : 'a joker'] : []),
  ];
}

/** For the Charleston, where the idea and the section matter more than the line. */
export function buildingWords(best: Aim): string[] {
  const kept = naturals(best.used);
  const [idea, strengths] = [ideaOf(best), strengthsOf(best.used)];
  const { line, isPinned } = best;
  const aim = `${nameOfAim(best)}, ${toGoWords(best)}`;
  const goal = isPinned
    ? `That is for ${aim}.`
    : `Think ${line.section ? `${line.section}, such as ` : 'of '}${aim}.`;
  if (kept.length === 0) return [`Aim for ${aim}.`];
  const toward = idea ? ` for ${idea}` : '';
  const why = strengths.length > 0 ? `: you have ${listed(strengths)} to build on` : '';
  return [`Keep your ${kindsNamed(kept)}${toward}${why}.`, goal];
}

/** For the play, where she has a line in mind. */
export function holdingWords(best: Aim, exposed: Tile[][]): string {
  const kept = naturals(keptFor(best, exposed));
  const aim = `${nameOfAim(best)}, ${toGoWords(best)}`;
  return kept.length > 0 ? `Keep your ${kindsNamed(kept)} for ${aim}.` : `Aim for ${aim}.`;
}
