// Counts a rack against every hand on a card at once. A whole hand asks hundreds of times, so this is laid out for speed.
import { countKinds, kindOf, naturals, TILE_KINDS, type Tile } from '../tiles.ts';
import { targetsBeside, tilesMatched, type Target } from './matcher.ts';
import { HAND_SIZE, type Line } from './notation.ts';

/** The hands that hold some exposures. */
interface OpenHands {
  targets: Target[];
  wildSlots: Uint8Array;
  /** For each kind of tile, the hands that use it: the hand's place, how many must be natural, and how many in all. */
  users: number[][];
}

const cache = new WeakMap<readonly Line[], Map<string, OpenHands>>();

export function openHands(card: readonly Line[], exposed: readonly Tile[][]): OpenHands {
  const known = cache.get(card) ?? new Map<string, OpenHands>();
  const key = exposed.map((tiles) => [naturals(tiles)[0], tiles.length, tiles.includes('J')]).join();
  const found = known.get(key);
  if (found) return found;

  const targets = card.flatMap((line) => targetsBeside(line, exposed));
  const users = TILE_KINDS.map((): number[] => []);
  targets.forEach(({ needs }, place) => {
    for (const { kind, natural, wild } of needs) users[kind]!.push(place, natural, natural + wild);
  });
  const hands = { targets, users, wildSlots: Uint8Array.from(targets, ({ wildSlots }) => wildSlots) };
  cache.set(card, known.set(key, hands));
  return hands;
}

export interface Tally {
  /** For each open hand, how many tiles of the rack count toward it. */
  matched: Uint8Array;
  most: number;
  /** Adds up the hands that would be a tile further off without this one, each weighted by how many tiles it matches. */
  weightNeeding(tile: Tile, weights: readonly number[]): number;
}

export function tally(card: readonly Line[], rack: readonly Tile[], exposed: readonly Tile[][] = []): Tally {
  const { users, wildSlots } = openHands(card, exposed);
  const counts = countKinds(rack);
  const jokers = counts[kindOf('J')]!;
  const matched = new Uint8Array(wildSlots.length);
  const openToJokers = wildSlots.slice();
  for (let kind = 0; kind < counts.length; kind++) {
    const [held, uses] = [counts[kind]!, users[kind]!];
    for (let at = 0; held > 0 && at < uses.length; at += 3) {
      const used = Math.min(held, uses[at + 2]!);
      matched[uses[at]!]! += used;
      openToJokers[uses[at]!]! -= Math.max(0, used - uses[at + 1]!);
    }
  }
  let most = 0;
  for (let place = 0; place < matched.length; place++)
    most = Math.max(most, (matched[place]! += Math.min(jokers, openToJokers[place]!)));

  function weightNeeding(tile: Tile, weights: readonly number[]): number {
    const [held, uses] = [counts[kindOf(tile)]!, users[kindOf(tile)]!];
    let sum = 0;
    for (let at = 0; at < uses.length; at += 3) {
      const weight = weights[matched[uses[at]!]!]!;
      if (weight === 0 || held > uses[at + 2]!) continue;
      const isCoveredByAJoker = held > uses[at + 1]! && jokers > openToJokers[uses[at]!]!;
      if (!isCoveredByAJoker) sum += weight;
    }
    return sum;
  }
  return { matched, most, weightNeeding };
}

export function completesALine(
  card: readonly Line[],
  rack: readonly Tile[],
  exposed: readonly Tile[][] = [],
): boolean {
  if (exposed.reduce((size, { length }) => size + length, rack.length) !== HAND_SIZE) return false;
  const [counts, kinds] = [countKinds(rack), new Set(naturals(rack)).size];
  // Most hands have fewer kinds of tile than a rack does, which is quicker to see.
  return openHands(card, exposed).targets.some(
    (target) => target.needs.length >= kinds && tilesMatched(target, counts) === rack.length,
  );
}
