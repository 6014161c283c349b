import { itemAt } from '#engine/item-at.ts';
import {
  BONUS_TILES,
  copiesInSet,
  DRAGONS,
  numberTile,
  RANKS,
  SUIT_NAMES,
  SUITS,
  WINDS,
  type Tile,
} from '#engine/tiles.ts';
import { countWord } from '#teaching/narration/words.ts';
import type { GameName } from '#teaching/rulings/record.ts';

type Family = [name: string, tiles: readonly Tile[]];

const FLOWERS: Record<GameName, Family[]> = {
  modern: [['Flowers', ['F']]],
  classic: [
    ['Flowers', BONUS_TILES.slice(0, 4)],
    ['Seasons', BONUS_TILES.slice(4)],
  ],
};

export const familiesIn = (game: GameName): Family[] => [
  ...SUITS.map((suit): Family => [`${SUIT_NAMES[suit]}s`, RANKS.map((rank) => numberTile(rank, suit))]),
  ['Winds', WINDS],
  ['Dragons', DRAGONS],
  ...FLOWERS[game],
  ['Jokers', ['J']],
];

/** How many of a family's tiles a set has: "four of each", or "eight". */
export const copiesOf = (tiles: readonly Tile[]): string =>
  countWord(copiesInSet(itemAt(tiles, 0))) + (tiles.length > 1 ? ' of each' : '');
