import { allow, forbid, type Ruling } from '../ruling.ts';
import {
  allAlike,
  holdsAll,
  isBonus,
  isNumberTile,
  naturals,
  numberTile,
  rankOf,
  repeat,
  suitOf,
  without,
  type Tile,
} from '../tiles.ts';

/** Groups of like tiles, from two to six. */
const SET_KINDS = ['pair', 'pung', 'kong', 'quint', 'sextet'] as const;

export interface Group {
  kind: (typeof SET_KINDS)[number] | 'sequence';
  /** The tiles as held, in order. */
  tiles: Tile[];
  /** The same, with each joker replaced by what it stands for. */
  faces: Tile[];
  exposed: boolean;
}

export const LARGEST_SET = 6;

/** Lays held tiles over the faces they make; jokers take the places left. */
export function makeGroup(faces: Tile[], held: readonly Tile[], exposed = false): Group {
  let left = naturals(held);
  const tiles = faces.map((face): Tile => {
    if (!left.includes(face)) return 'J';
    left = without(left, [face]);
    return face;
  });
  const kind = allAlike(faces) ? SET_KINDS[faces.length - 2] : 'sequence';
  if (!kind) throw new RangeError(`No group has ${faces.length} tiles.`);
  return { kind, tiles, faces, exposed };
}

export function sequencesWith(tile: Tile): Tile[][] {
  if (!isNumberTile(tile)) return [];
  return [rankOf(tile) - 2, rankOf(tile) - 1, rankOf(tile)]
    .filter((low) => low >= 1 && low <= 7)
    .map((low) => [low, low + 1, low + 2].map((rank) => numberTile(rank, suitOf(tile))));
}

/** Every meld these tiles could be. `5C J J` has four readings. */
export function meldsFrom(tiles: readonly Tile[], exposed = false): Group[] {
  const real = naturals(tiles);
  const [first] = real;
  if (!first || tiles.length < 3 || tiles.length > LARGEST_SET || real.some(isBonus)) return [];
  return [repeat(first, tiles.length), ...(tiles.length === 3 ? sequencesWith(first) : [])]
    .filter((faces) => holdsAll(faces, real))
    .map((faces) => makeGroup(faces, tiles, exposed));
}

export type ClassicGroupRule =
  | 'classic-pair'
  | 'classic-joker-pair'
  | 'classic-sequence'
  | 'classic-sequence-length'
  | 'classic-sets'
  | 'classic-jokers'
  | 'classic-natural-tile'
  | 'classic-flowers';

/** Whether tiles make a legal Classic pair or meld. */
export function judgeClassicGroup(tiles: readonly Tile[]): Ruling<ClassicGroupRule> {
  const real = naturals(tiles);
  if (real.some(isBonus)) return forbid('classic-flowers');
  if (tiles.length < 3) {
    if (real.length < tiles.length) return forbid('classic-joker-pair');
    return { legal: tiles.length === 2 && allAlike(tiles), rule: 'classic-pair' };
  }
  if (real.length === 0) return forbid('classic-natural-tile');
  const shapeRule = new Set(real).size < real.length ? 'classic-sets' : 'classic-sequence';
  if (tiles.length > 3 && real.length > 1 && shapeRule === 'classic-sequence')
    return forbid('classic-sequence-length');
  if (meldsFrom(tiles).length === 0) return forbid(allAlike(real) ? 'classic-sets' : shapeRule);
  if (real.length === 1) return allow('classic-natural-tile');
  return allow(real.length < tiles.length ? 'classic-jokers' : shapeRule);
}

/** A joker may be traded for the tile it stands for in any exposed meld. Whose turn it is, the caller must check. */
export const mayExchange = (meld: Group, give: Tile): boolean =>
  meld.exposed && meld.tiles.some((tile, at) => tile === 'J' && meld.faces[at] === give);

export const afterDrawing = (tile: Tile): 'keep-or-discard' | 'lay-down-and-replace' =>
  isBonus(tile) ? 'lay-down-and-replace' : 'keep-or-discard';
