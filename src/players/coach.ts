import { rankCard, type Match } from '../engine/card/matcher.ts';
import { goneFor, tilesIn } from '../engine/play/board.ts';
import { holdingOf, type Holding } from '../engine/play/holding.ts';
import { naturals, without, type Tile } from '../engine/tiles.ts';
import type { SeatView } from '../engine/view.ts';
import { bestBy, type Strategy } from './strategy.ts';
import { giveUp, TILE_COUNTER } from './tile-counter.ts';

/** Flowers, soaps and pairs help whoever gets them, so they go only when clearly the least useful. */
const GIFT_PENALTY = 0.98;

export const BEST_HANDS = 3;

export const nearestHands = ({ card, rack, exposures }: Holding, most: number, seen?: Tile[]): Match[] =>
  rankCard(card, rack, most, { exposed: tilesIn(exposures), seen });

/** The natural tiles on her rack that count toward none of these hands. */
export function unusedBy(matches: readonly Match[], { rack, exposures }: Holding): Tile[] {
  const needed = matches.reduce<Tile[]>((so, { used }) => [...so, ...without(used, so)], []);
  return naturals(without(rack, without(needed, tilesIn(exposures).flat())));
}

export const spareTiles = (holding: Holding): Tile[] => unusedBy(nearestHands(holding, 1), holding);

/** She is one tile from a hand that needs all her natural tiles, and has no place for a joker. */
function sparesOnlyAJoker(view: SeatView): boolean {
  const holding = holdingOf(view);
  const [nearest] = holding.rack.includes('J') ? nearestHands(holding, 1, goneFor(view)) : [];
  return nearest?.distance === 1 && unusedBy([nearest], holding).length === 0;
}

/**
 * Counts tiles, but those outside the best hands go first, then those outside the nearest, so that the advice agrees with
 * the hands shown beside it.
 */
function leastUseful(view: SeatView, count: number): Tile[] {
  const holding = holdingOf(view);
  const ranked = nearestHands(holding, BEST_HANDS, goneFor(view));
  const tiers = [BEST_HANDS, 1, 0].map((kept) => unusedBy(ranked.slice(0, kept), holding));
  return giveUp(holding, count, (worthLeft, gone) => {
    const candidates = tiers.map((tier) => without(tier, gone)).find((tier) => tier.length > 0) ?? [];
    const isGift = (tile: Tile): boolean => tile === 'F' || tile === 'WD' || gone.includes(tile);
    return bestBy(candidates.sort(), (tile) => worthLeft(tile) * (isGift(tile) ? GIFT_PENALTY : 1));
  });
}

/** A way of choosing tiles, made fit for a real table: it goes blind or stops when short, and throws a useless joker. */
export const atTheTable = (choose: Strategy['choose']): Strategy => ({
  spare: (view) => spareTiles(holdingOf(view)).length,
  choose: (view, count) => (view.phase === 'play' && sparesOnlyAJoker(view) ? ['J'] : choose(view, count)),
  take: TILE_COUNTER.take,
});

export const COACH = atTheTable(leastUseful);
