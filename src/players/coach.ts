import type { Strategy } from '../engine/charleston/players.ts';
import { naturals, without, type Tile } from '../engine/tiles.ts';
import {
  countKinds,
  kindOf,
  rankCard,
  targetsOf,
  tilesMatched,
  type CardLine,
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

function handsInReach(card: readonly CardLine[], counts: readonly number[]): Target[] {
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
function leastUseful(card: readonly CardLine[], rack: Tile[], count: number): Tile[] {
  const chosen: Tile[] = [];
  const counts = countKinds(rack);
  const hands = handsInReach(card, counts);
  const promiseWithout = (tile: Tile): number => {
    counts[kindOf(tile)]!--;
    const promise = promiseOf(hands, counts);
    counts[kindOf(tile)]!++;
    return tile === 'F' || tile === 'WD' || chosen.includes(tile) ? promise * GIFT_PENALTY : promise;
  };
  const ranked = rankCard(card, rack);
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

export const spareTiles = (card: readonly CardLine[], rack: readonly Tile[]): Tile[] =>
  unusedBy(rankCard(card, rack).slice(0, 1), rack);

const REMEMBERED = 32;

/** The coach's way of playing. The computer players use it too. */
export function coachFor(card: readonly CardLine[]): Strategy {
  // Remembering recent choices lets a page work them out ahead of a tap.
  const chosen = new Map<string, Tile[]>();
  return {
    spare: (rack) => spareTiles(card, rack).length,
    isComplete: (rack) => rankCard(card, rack)[0]!.distance === 0,
    choose(rack, count) {
      const key = `${count} ${rack.join()}`;
      if (!chosen.has(key)) {
        if (chosen.size >= REMEMBERED) chosen.clear();
        chosen.set(key, leastUseful(card, rack, count));
      }
      return chosen.get(key)!;
    },
  };
}

/** How many tiles of the rack count toward its nearest hand. */
export const tilesToward = (card: readonly CardLine[], rack: readonly Tile[]): number =>
  HAND_SIZE - rankCard(card, rack)[0]!.distance;
