// Reads tiles as people say them. Where a phrase has two meanings, it is refused and both are named.
import {
  allAlike,
  copiesInSet,
  countOf,
  isBonus,
  overusedTile,
  repeat,
  tileName,
  type Tile,
} from '../tiles.ts';
import { takeCountAfter, takeCountBefore, takeGroupWord } from './counts.ts';
import { takeUncounted, type Flowers, type Unread } from './names.ts';
import { joined, quote, said, Unreadable, wordsOf } from './words.ts';

export const MAX_TYPED_LENGTH = 500;

/** Takes the next tile, if it is this one again. */
function takeAgain(unread: Unread, tile: Tile): boolean {
  const ahead = { ...unread, words: [...unread.words] };
  try {
    if (!joined(ahead.words, 0) || String(takeUncounted(ahead).tiles) !== tile) return false;
  } catch {
    // It is read again as a phrase of its own, which names any fault.
    return false;
  }
  unread.words = ahead.words;
  return true;
}

/** In `pair east east` the group word is only a label, so the copies typed after the first add nothing. */
function isPartlySpelledOut(unread: Unread, tile: Tile, size: number): boolean {
  let typed = 1;
  while (typed < size && takeAgain(unread, tile)) typed++;
  return typed > 1 && typed < size;
}

function takePhrase(unread: Unread): Tile[] {
  const start = [...unread.words];
  const phrase = (): string => quote(said(start.slice(0, start.length - unread.words.length)));
  const group = takeGroupWord(unread);
  const before = group ?? takeCountBefore(unread);
  if (before && !joined(unread.words, 0))
    throw new Unreadable(`${phrase()} needs a tile after it, as in pair of easts.`);
  const { tiles, plural } = takeUncounted(unread);
  const after = takeCountAfter(unread);
  const count = before ?? after;
  if (!count) {
    if (plural)
      throw new Unreadable(`${quote(plural)} does not say how many. Put a number first, as in 2 jokers.`);
    return tiles;
  }
  if (!after && tiles.length === group && allAlike(tiles)) return tiles;
  const [tile, another] = tiles;
  if (!tile || another || (before && after) || (group && isPartlySpelledOut(unread, tile, group)))
    throw new Unreadable(
      `${phrase()} could be read two ways. Give one count for one tile, and put a comma after it.`,
    );
  return repeat(tile, count);
}

/** Throws `Unreadable`. For a reader with more to its notation, such as a Classic hand's brackets. */
export function readTiles(text: string, flowers: Flowers): Tile[] {
  const unread = { words: wordsOf(text), flowers };
  const tiles: Tile[] = [];
  while (unread.words.length > 0) tiles.push(...takePhrase(unread));
  return flowers === 'alike' ? tiles.map((tile) => (isBonus(tile) ? 'F' : tile)) : tiles;
}

export type Typed<T> = ({ ok: true } & T) | { ok: false; message: string };

/** Runs a reader, and refuses input that is too long or has more of a tile than a set does. */
export function parseTyped<T extends object>(
  typed: string,
  read: (text: string) => T,
  tilesIn: (read: T) => Tile[],
): Typed<T> {
  if (typed.length > MAX_TYPED_LENGTH)
    return {
      ok: false,
      message: `That is ${typed.length} characters. A hand can be at most ${MAX_TYPED_LENGTH}.`,
    };
  try {
    const result = read(typed);
    const tiles = tilesIn(result);
    const extra = overusedTile(tiles);
    if (!extra) return { ok: true, ...result };
    return {
      ok: false,
      message: `There are ${countOf(tiles, extra)} of ${tileName(extra)} here. A set has only ${copiesInSet(extra)}.`,
    };
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, message: error.message };
    throw error;
  }
}

export const parseTypedTiles = (typed: string, flowers: Flowers): Typed<{ tiles: Tile[] }> =>
  parseTyped(
    typed,
    (text) => ({ tiles: readTiles(text, flowers) }),
    ({ tiles }) => tiles,
  );
