import type { Suit, Tile } from '../tiles.ts';

const spelledAs = <T>(entries: [T, string][]): Map<string, T> =>
  new Map(entries.flatMap(([meaning, words]) => words.split(' ').map((word) => [word, meaning] as const)));

export const SUIT_WORDS = spelledAs<Suit>([
  ['B', 'b bam bams bamb bamboo bamboos stick sticks'],
  ['C', 'c crak craks crack cracks crac cracs krak kraks character characters char chars'],
  ['D', 'd dot dots circle circles'],
]);

export const NUMBER_WORDS = spelledAs(
  'one two three four five six seven eight nine'.split(' ').map((word, at) => [String(at + 1), word]),
);

/** Words that name a tile by themselves. */
export const TILE_WORDS = spelledAs<Tile>([
  ['E', 'e east easts'],
  ['S', 's south souths'],
  ['W', 'w west wests'],
  ['N', 'n north norths'],
  ['RD', 'rd r red reds'],
  ['GD', 'gd g green greens'],
  ['WD', 'wd white whites soap soaps zero zeros zeroes'],
  ['J', 'j joker jokers'],
  ['1B', 'bird birds'],
  ['F1', 'plum'],
  ['F2', 'orchid'],
  ['F3', 'chrysanthemum mum'],
  ['S1', 'spring'],
  ['S2', 'summer'],
  ['S3', 'autumn fall'],
  ['S4', 'winter'],
]);

/** Words that need a number from 1 to 4 after them. */
export const BONUS_WORDS = spelledAs([
  ['F', 'f flower flowers'],
  ['S', 'season seasons'],
]);

/** What `E’s` and the like stand for. */
export const PLURALS = new Map(
  Object.entries({
    e: 'easts',
    s: 'souths',
    w: 'wests',
    n: 'norths',
    j: 'jokers',
    rd: 'reds',
    gd: 'greens',
    wd: 'whites',
    b: 'bams',
    c: 'craks',
    d: 'dots',
  }),
);

export const SEASON_CODE = /s[1-4]/;

/** One of each wind, spelled as a word. */
export const WIND_SPELLINGS = ['news', 'eswn'];

/** Words that say how many of one tile. */
export const GROUP_WORDS = spelledAs([
  [1, 'single'],
  [2, 'pair'],
  [3, 'pung pong triplet'],
  [4, 'kong quad'],
  [5, 'quint'],
  [6, 'sextet sextette'],
]);

/** Words that only announce tiles in a row. */
export const RUN_WORDS = ['run', 'chow', 'sequence', 'straight'];

/** Words that could mean more than one tile, and what to type instead. */
export const AMBIGUOUS_WORDS = spelledAs([
  ['Say which dragon: red, green or white.', 'dragon dragons'],
  ['Say which wind: east, south, west or north.', 'wind winds'],
  ['Put a number first for dots (5D), or type RD, GD or WD for a dragon.', 'd'],
  ['Put a number first for the suit (4 bam), or type F4 for the flower.', 'bamboo'],
  ['Flowers are numbered in Classic: type F1, F2, F3 or F4.', 'f flower flowers'],
  ['Seasons are numbered: type S1, S2, S3 or S4.', 'season seasons'],
]);
