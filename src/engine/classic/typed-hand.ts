import {
  copiesInSet,
  countOf,
  isBonus,
  isDragon,
  isTile,
  numberTile,
  overusedTile,
  repeat,
  tileName,
  WINDS,
  type Tile,
  type Wind,
} from '../tiles.ts';
import { tilesOf, type Hand } from './hand.ts';
import {
  AMBIGUOUS_WORDS,
  BONUS_WORDS,
  FILLER_WORDS,
  NUMBER_WORDS,
  SUIT_WORDS,
  TILE_WORDS,
} from './tile-words.ts';

export const MAX_HAND_LENGTH = 500;

export type ParsedHand = { ok: true; hand: Hand } | { ok: false; message: string };

class Unreadable extends Error {}

const quote = (text: string): string => `“${text.length > 24 ? `${text.slice(0, 24)}…` : text}”`;
const isDigits = (word = ''): boolean => /^[0-9]+$/.test(word);

/** Splits `123b`, `1b2b` and `s1` into numbers and words. `s1b` is South and 1 Bam, not a season. */
function wordsOf(text: string): string[] {
  const range = [...text.matchAll(/([1-9])\s*[-–—]\s*(?=([1-9]))/g)].find(
    ([, low, high]) => +high! - +low! > 1,
  );
  if (range)
    throw new Unreadable(`${quote(range[0] + range[2])} could be two tiles or a run. List each number.`);
  const chunks = text.split(/[\s,;.+|/&\-–—\u200b]+/);
  return chunks
    .flatMap((chunk) => {
      if (/[^a-z0-9]/.test(chunk)) throw new Unreadable(`${quote(chunk)} is not a tile.`);
      return chunk.match(/(?<![a-z])s[1-4](?![0-9]*[bcd])|[0-9]+|[a-z]+/g) ?? [];
    })
    .map((word) => NUMBER_WORDS.get(word) ?? word)
    .filter((word) => !FILLER_WORDS.has(word));
}

function namedTiles(word: string): Tile[] {
  const named = TILE_WORDS.get(word) ?? (/^s[1-4]$/.test(word) ? (word.toUpperCase() as Tile) : undefined);
  if (named) return [named];
  // One letter or code typed several times over: `eee`, `rdrd`.
  const [, code] = /^(rd|gd|wd|[eswnjrg])\1+$/.exec(word) ?? [];
  if (code) return repeat(TILE_WORDS.get(code)!, word.length / code.length);
  const advice = AMBIGUOUS_WORDS.get(word);
  if (advice) throw new Unreadable(`${quote(word)} could mean more than one tile. ${advice}`);
  if (SUIT_WORDS.has(word)) throw new Unreadable(`${quote(word)} needs a number before it, as in 3 ${word}.`);
  throw new Unreadable(`${quote(word)} is not a tile. Try words like 3 bam, east, red or joker.`);
}

/** Takes one tile's name off the front, with the "wind" or "dragon" that may follow it. */
function takeNamed(words: string[]): Tile[] {
  const tiles = namedTiles(words.shift()!);
  const family = isDragon(tiles[0]!) ? /^dragons?$/ : WINDS.includes(tiles[0] as Wind) ? /^winds?$/ : null;
  if (family?.test(words[0] ?? '')) words.shift();
  return tiles;
}

/** Takes numbers off the front: `1 2 3 bam` is three bams, and `2 jokers` is two jokers. */
function takeNumbered(words: string[]): Tile[] {
  let digits = '';
  while (isDigits(words[0])) digits += words.shift();
  const next = words[0] ?? '';
  const suit = SUIT_WORDS.get(next);
  if (digits.includes('0'))
    throw new Unreadable(`${quote(digits)} is not a tile: the numbers run from 1 to 9.`);
  if (suit) {
    words.shift();
    return [...digits].map((digit) => numberTile(Number(digit), suit));
  }
  const named = next.length > 2 ? TILE_WORDS.get(next) : undefined;
  if (named && digits.length === 1 && !isBonus(named)) return repeat(takeNamed(words)[0]!, Number(digits));
  if (next.length > 2 && !named) namedTiles(next);
  throw new Unreadable(
    `${quote(`${digits} ${next}`.trim())} needs a suit: B for bam, C for crak or D for dot.`,
  );
}

function takeTiles(words: string[]): Tile[] {
  const [word = '', next] = words;
  if (isDigits(word)) return takeNumbered(words);
  const series = BONUS_WORDS.get(word);
  // In `flower 2 bam` the number belongs to the suit.
  if (!series || !isDigits(next) || SUIT_WORDS.has(words[2] ?? '')) return takeNamed(words);
  words.splice(0, 2);
  const tile = `${series}${next}`;
  if (!isTile(tile))
    throw new Unreadable(`${quote(tile)} is not a tile: flowers and seasons run from 1 to 4.`);
  return [tile];
}

function readTiles(text: string): Tile[] {
  const words = wordsOf(text);
  const tiles: Tile[] = [];
  while (words.length > 0) tiles.push(...takeTiles(words));
  return tiles;
}

function readHand(text: string): Hand {
  const hand: Hand = { declared: [], loose: [], bonus: [] };
  for (const [at, part] of text.split(/(\[[^[\]()]*\]|\([^[\]()]*\))/).entries()) {
    const bracketed = at % 2 === 1;
    const [stray] = bracketed ? [] : (/[[(].*|[\])]/s.exec(part) ?? []);
    if (stray) {
      const fault = /^[[(]/.test(stray) ? 'is not closed' : 'was never opened';
      throw new Unreadable(`The bracket at ${quote(stray.trim())} ${fault}.`);
    }
    const tiles = readTiles(bracketed ? part.slice(1, -1) : part);
    const exposed = part.startsWith('[');
    if (!bracketed) {
      hand.loose.push(...tiles.filter((tile) => !isBonus(tile)));
      hand.bonus.push(...tiles.filter(isBonus));
    } else if (tiles.length === 0) {
      throw new Unreadable(`The brackets ${quote(part)} are empty.`);
    } else if (!exposed && tiles.length < 4) {
      throw new Unreadable(
        `${quote(part)} is not a kong. Round brackets are for a concealed kong, and square ones for an exposed meld.`,
      );
    } else hand.declared.push({ tiles, exposed });
  }
  const all = tilesOf(hand);
  const extra = overusedTile(all);
  if (extra) {
    throw new Unreadable(
      `There are ${countOf(all, extra)} of ${tileName(extra)} here. A set has only ${copiesInSet(extra)}.`,
    );
  }
  return hand;
}

/** Reads a hand as people type it. */
export function parseHand(typed: string): ParsedHand {
  if (typed.length > MAX_HAND_LENGTH) {
    return {
      ok: false,
      message: `That is ${typed.length} characters. A hand can be at most ${MAX_HAND_LENGTH}.`,
    };
  }
  try {
    return { ok: true, hand: readHand(typed.normalize('NFKC').toLowerCase()) };
  } catch (error) {
    if (error instanceof Unreadable) return { ok: false, message: error.message };
    throw error;
  }
}
