// Names several tiles briefly, so that the player can find each on the rack.
import type { Match, Slot } from '#engine/card/matcher.ts';
import {
  countOf,
  isNumberTile,
  rankOf,
  sortTiles,
  SUIT_NAMES,
  suitOf,
  SUITS,
  tileName,
  type Tile,
} from '#engine/tiles.ts';
import { countWord, listed } from '#teaching/narration/words.ts';

export const kindsIn = (tiles: readonly Tile[]): Tile[] => [...new Set(sortTiles(tiles))];

/** The tiles that these places of a hand call for. */
export const tilesFor = (slots: Slot[]): Tile[] => slots.map(({ tile }) => tile);

export const jokerCount = (count: number): string => (count > 1 ? `${countWord(count)} jokers` : 'a joker');

export const nameOf = (tile: Tile, count = 1): string =>
  (tile === 'WD' ? 'Soap' : tileName(tile)) + (count > 1 ? 's' : '');

/** "Flowers, 1-2-4 Bams, and Soap": each kind once, however many the player holds. */
export function kindsNamed(tiles: readonly Tile[]): string {
  const numbers = sortTiles(tiles).filter(isNumberTile);
  const suits = SUITS.flatMap((suit) => {
    const ranks = numbers.filter((tile) => suitOf(tile) === suit).map(rankOf);
    const different = [...new Set(ranks)];
    // "5-7" would read as five to seven.
    const joined = different.join(different.length === 2 ? ' and ' : '-');
    return ranks.length > 0 ? `${joined} ${SUIT_NAMES[suit]}${ranks.length > 1 ? 's' : ''}` : [];
  });
  const others = kindsIn(tiles).filter((tile) => !isNumberTile(tile));
  return listed([...suits, ...others.map((tile) => nameOf(tile, countOf(tiles, tile)))]);
}

/** "the 7 Crak, one 3 Bam, and both Flowers": some of the tiles on a rack. */
export function someOf(rack: readonly Tile[], tiles: readonly Tile[]): string {
  return listed(
    kindsIn(tiles).map((tile) => {
      const [count, held] = [countOf(tiles, tile), countOf(rack, tile)];
      const whole = ['the', 'both', 'all three'][count - 1];
      return `${(count === held && whole) || countWord(count)} ${nameOf(tile, count)}`;
    }),
  );
}

/** The tiles that a hand lacks. A joker stands for one of which none is left. */
export const gapsIn = ({ slots }: Match): Tile[] =>
  slots.flat().flatMap(({ tile, filledBy, needsJoker }) => (filledBy ? [] : needsJoker ? 'J' : tile));

/** "a 6 Bam", "an 8 Dot" or "two Flowers". */
export const oneOrMore = (tile: Tile, count: number): string =>
  `${count > 1 ? countWord(count) : tile === 'E' || tile.startsWith('8') ? 'an' : 'a'} ${nameOf(tile, count)}`;
