import type { Strategy } from './strategy.ts';
import type { Card } from '../engine/card/card.ts';
import { naturals, without, type Tile } from '../engine/tiles.ts';
import {
  countKinds,
  kindOf,
  rankCard,
  targetsOf,
  tilesMatched,
  type Match,
  type Target,
} from '../engine/card/matcher.ts';
import { HAND_SIZE } from '../engine/card/notation.ts';

/** Each tile nearer makes a hand this many times more worth protecting. */
const PULL = 4;
const WEIGHTS = Array.from({ length: HAND_SIZE + 1 }, (_, matched) => PULL ** matched);
/** Flowers, soaps and pairs help whoever gets them, so they go only when clearly the least useful. */
const GIFT_PENALTY = 0.98;
/** Hands further than this behind the nearest are not worth weighing. */
const REACH = 3;

export const BEST_HANDS = 3;

function handsInReach(card: Card, counts: readonly number[]): Target[] {
  const targets = card.flatMap(targetsOf);
  const matched = targets.map((target) => tilesMatched(target, counts));
  const most = Math.max(...matched);
  return targets.filter((_, at) => matched[at]! >= most - REACH);
}

/** How promising a rack is: every hand in reach counts, the near ones far more. */
const promiseOf = (hands: readonly Target[], counts: readonly number[]): number =>
  hands.reduce((promise, hand) => promise + WEIGHTS[tilesMatched(hand, counts)]!, 0);

/**
 * Gives up, one at a time, the tile whose loss costs the least promise. Tiles outside the best hands go first, then
 * those outside the nearest, so that the advice agrees with the hands shown beside it.
 */
function leastUseful(card: Card, rack: Tile[], count: number): Tile[] {
  const chosen: Tile[] = [];
  const counts = countKinds(rack);
  const hands = handsInReach(card, counts);
  const promiseWithout = (tile: Tile): number => {
    counts[kindOf(tile)]!--;
    const promise = promiseOf(hands, counts);
    counts[kindOf(tile)]!++;
    return tile === 'F' || tile === 'WD' || chosen.includes(tile) ? promise * GIFT_PENALTY : promise;
  };
  const ranked = rankCard(card, rack, BEST_HANDS);
  const tiers = [BEST_HANDS, 1, 0].map((kept) => unusedBy(ranked.slice(0, kept), rack));
  while (chosen.length < count) {
    const candidates = tiers.map((tier) => without(tier, chosen)).find((tier) => tier.length > 0)!;
    const kinds = [...new Set(candidates)].sort();
    const promises = kinds.map(promiseWithout);
    const tile = kinds[promises.indexOf(Math.max(...promises))]!;
    counts[kindOf(tile)]!--;
    chosen.push(tile);
  }
  return chosen;
}

/** The natural tiles that count toward none of these hands. */
export function unusedBy(matches: readonly Match[], rack: readonly Tile[]): Tile[] {
  const needed = matches.reduce<Tile[]>((so, { used }) => [...so, ...without(used, so)], []);
  return naturals(without(rack, needed));
}

export const spareTiles = (card: Card, rack: readonly Tile[]): Tile[] =>
  unusedBy(rankCard(card, rack, 1), rack);

/** The coach's way of playing. The computer players use it too. */
export const COACH: Strategy = {
  spare: ({ card, rack }) => spareTiles(card, rack).length,
  choose: ({ card, rack }, count) => leastUseful(card, rack, count),
};

/** How many tiles of the rack count toward its nearest hand. */
export const tilesToward = (card: Card, rack: readonly Tile[]): number =>
  HAND_SIZE - rankCard(card, rack, 1)[0]!.distance;
