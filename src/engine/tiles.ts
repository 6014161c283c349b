export const SUITS = ['D', 'B', 'C'] as const;
export const RANKS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;
export const WINDS = ['E', 'S', 'W', 'N'] as const;
export const DRAGONS = ['RD', 'GD', 'WD'] as const;
/** Classic tells its flowers and seasons apart. The modern game calls all eight `F`. */
export const BONUS_TILES = ['F1', 'F2', 'F3', 'F4', 'S1', 'S2', 'S3', 'S4'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Wind = (typeof WINDS)[number];
export type Dragon = (typeof DRAGONS)[number];
export type BonusTile = (typeof BONUS_TILES)[number];
export type NumberTile = `${Rank}${Suit}`;
export type Tile = NumberTile | Wind | Dragon | BonusTile | 'F' | 'J';

export const numberTile = (rank: number, suit: Suit): NumberTile => `${rank as Rank}${suit}`;
export const NUMBER_TILES = SUITS.flatMap((suit) => RANKS.map((rank) => numberTile(rank, suit)));
/** The 34 kinds of which a set has four. */
export const PLAIN_TILES: readonly Tile[] = [...NUMBER_TILES, ...WINDS, ...DRAGONS];
export const TILE_KINDS: readonly Tile[] = ['J', 'F', ...PLAIN_TILES, ...BONUS_TILES];
export const DRAGON_OF: Record<Suit, Dragon> = { D: 'WD', B: 'GD', C: 'RD' };
export const SUIT_NAMES: Record<Suit, string> = { D: 'Dot', B: 'Bam', C: 'Crak' };

const NAMES: Record<Exclude<Tile, NumberTile>, string> = {
  E: 'East Wind',
  S: 'South Wind',
  W: 'West Wind',
  N: 'North Wind',
  RD: 'Red Dragon',
  GD: 'Green Dragon',
  WD: 'White Dragon (Soap)',
  F: 'Flower',
  J: 'Joker',
  F1: 'Flower 1 (Plum)',
  F2: 'Flower 2 (Orchid)',
  F3: 'Flower 3 (Chrysanthemum)',
  F4: 'Flower 4 (Bamboo)',
  S1: 'Season 1 (Spring)',
  S2: 'Season 2 (Summer)',
  S3: 'Season 3 (Autumn)',
  S4: 'Season 4 (Winter)',
};

const KIND = new Map(TILE_KINDS.map((tile, kind) => [tile, kind]));
const NONE_OF_EACH = TILE_KINDS.map(() => 0);

/** A tile's position in TILE_KINDS. */
export function kindOf(tile: Tile): number {
  const kind = KIND.get(tile);
  if (kind === undefined) throw new RangeError(`${tile} is not a tile.`);
  return kind;
}

export function countKinds(tiles: readonly Tile[]): number[] {
  const counts = NONE_OF_EACH.slice();
  for (const tile of tiles) counts[kindOf(tile)]!++;
  return counts;
}

export const isTile = (text: string): text is Tile => TILE_KINDS.includes(text as Tile);
export const isNumberTile = (tile: Tile): tile is NumberTile => tile.charAt(0) <= '9';
export const isDragon = (tile: Tile): tile is Dragon => DRAGONS.includes(tile as Dragon);
export const isBonus = (tile: Tile): tile is BonusTile => BONUS_TILES.includes(tile as BonusTile);
export const rankOf = (tile: NumberTile): number => Number(tile[0]);
export const suitOf = (tile: NumberTile): Suit => tile[1] as Suit;

export const tileName = (tile: Tile): string =>
  isNumberTile(tile) ? `${rankOf(tile)} ${SUIT_NAMES[suitOf(tile)]}` : NAMES[tile];

export function copiesInSet(tile: Tile): number {
  if (tile === 'J' || tile === 'F') return 8;
  return isBonus(tile) ? 1 : 4;
}

export const repeat = <T>(item: T, times: number): T[] => Array<T>(times).fill(item);
export const countOf = (tiles: readonly Tile[], tile: Tile): number =>
  tiles.reduce((count, each) => (each === tile ? count + 1 : count), 0);
export const naturals = (tiles: readonly Tile[]): Tile[] => tiles.filter((tile) => tile !== 'J');
export const allAlike = (tiles: readonly Tile[]): boolean => tiles.every((tile) => tile === tiles[0]);

/** The modern game's 152 tiles. Deal codes depend on this order. */
export const fullSet = (): Tile[] =>
  [...PLAIN_TILES, 'F' as const, 'J' as const].flatMap((tile) => repeat(tile, copiesInSet(tile)));

/** The first tile that appears more often than a real set allows. */
export const overusedTile = (tiles: readonly Tile[]): Tile | undefined =>
  tiles.find((tile) => countOf(tiles, tile) > copiesInSet(tile));

/** Removes one copy for each tile in `gone` that is there to remove. */
export function without(tiles: readonly Tile[], gone: readonly Tile[]): Tile[] {
  const left = [...tiles];
  for (const tile of gone) {
    const at = left.indexOf(tile);
    if (at >= 0) left.splice(at, 1);
  }
  return left;
}

export const holdsAll = (tiles: readonly Tile[], wanted: readonly Tile[]): boolean =>
  wanted.every((tile) => countOf(tiles, tile) >= countOf(wanted, tile));

export type SortOrder = 'suit' | 'rank';

export function sortTiles(tiles: readonly Tile[], order: SortOrder = 'suit'): Tile[] {
  const firstNumber = kindOf('1D');
  const place = (tile: Tile): number =>
    order === 'rank' && isNumberTile(tile)
      ? firstNumber + (rankOf(tile) - 1) * SUITS.length + SUITS.indexOf(suitOf(tile))
      : kindOf(tile);
  return [...tiles].sort((a, b) => place(a) - place(b));
}

/** Reads exact notation, as written in content and tests. What people type goes through typed/tiles.ts. */
export function parseTiles(text: string): Tile[] {
  return (text.match(/\S+/g) ?? []).map((word) => {
    if (!isTile(word))
      throw new Error(`"${word}" in "${text}" is not a tile. Write tiles like 3B, E, RD, F or J.`);
    return word;
  });
}

/** Reads groups separated by `|`. */
export const parseGroups = (text: string): Tile[][] => text.split('|').map(parseTiles);
