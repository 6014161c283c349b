// Counts a rack against every hand on a card at once. A whole hand asks hundreds of times, so this is laid out for speed.
import { countKinds, kindOf, naturals, TILE_KINDS, type Tile } from '../tiles.ts';
import { targetsBeside, tilesMatched, type Target } from './matcher.ts';
import { HAND_SIZE, type Line } from './notation.ts';

/** The hands that hold some exposures. */
interface OpenHands {
  targets: Target[];
  wildSlots: number[];
  /** A zero for each. */
  none: number[];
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
  const wildSlots = targets.map((target) => target.wildSlots);
  const hands = { targets, users, wildSlots, none: targets.map(() => 0) };
  cache.set(card, known.set(key, hands));
  return hands;
}

export interface Tally {
  /** For each open hand, how many tiles of the rack count toward it. */
  matched: number[];
  most: number;
  /** Adds up the hands that would be a tile further off without this one, each weighted by how many tiles it matches. */
  weightNeeding(tile: Tile, weights: readonly number[]): number;
}

export function tally(card: readonly Line[], rack: readonly Tile[], exposed: readonly Tile[][] = []): Tally {
  const { users, wildSlots, none } = openHands(card, exposed);
  const counts = countKinds(rack);
  const jokers = counts[kindOf('J')]!;
  const matched = none.slice();
  const openToJokers = wildSlots.slice();
  for (let kind = 0; kind < counts.length; kind++) {
    const held = counts[kind]!;
    if (held === 0) continue;
    const uses = users[kind]!;
    for (let at = 0; at < uses.length; at += 3) {
      const place = uses[at]!;
      const used = Math.min(held, uses[at + 2]!);
      matched[place]! += used;
      if (used > uses[at + 1]!) openToJokers[place]! -= used - uses[at + 1]!;
    }
  }
  let most = 0;
  for (let place = 0; place < matched.length; place++) {
    if (jokers > 0) matched[place]! += Math.min(jokers, openToJokers[place]!);
    if (matched[place]! > most) most = matched[place]!;
  }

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
  const { targets, users } = openHands(card, exposed);
  const [counts, kinds] = [countKinds(rack), [...new Set(naturals(rack))]];
  // A hand must use every kind of tile on the rack, so most can be passed over at a glance.
  const fits = (target: Target): boolean =>
    target.needs.length >= kinds.length && tilesMatched(target, counts) === rack.length;
  const [first] = kinds;
  return first
    ? users[kindOf(first)]!.some((place, at) => at % 3 === 0 && fits(targets[place]!))
    : targets.some(fits);
}
