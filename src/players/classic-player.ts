import { HAND_SIZE } from '#engine/card/notation.ts';
import { pointsInHand } from '#engine/classic/score.ts';
import { SCORINGS } from '#engine/classic/scorings.ts';
import { setOf } from '#engine/play/board.ts';
import { holdingOf, type Holding } from '#engine/play/holding.ts';
import {
  countOf,
  isNumberTile,
  naturals,
  rankOf,
  repeat,
  sortTiles,
  suitOf,
  without,
  type Tile,
} from '#engine/tiles.ts';
import type { PlayView } from '#engine/view.ts';
import { tilesToGo } from './classic-shape.ts';
import { holdingAfter } from './nearest.ts';
import { bestBy, giveUp, type Chance, type Strategy } from './strategy.ts';

/** A hand under the minimum wins only on a drawn tile, which is about as slow as needing this much more. */
const MUST_DRAW_IT = 0.9;
/** The weight of `companyOf`: small enough only to break ties. */
const COMPANY = 0.01;

/** The points that the player's flowers, melds and natural pungs have already earned toward a win. */
export function pointsSoFar({ seat, rack, exposures, bonus }: Holding): number {
  const pungs = [...new Set(naturals(rack))]
    .filter((tile) => countOf(rack, tile) >= 3)
    .map((tile) => setOf(repeat(tile, 3), false));
  return pointsInHand([...exposures, ...pungs], bonus, seat, SCORINGS.classic);
}

/** How far a holding is from a hand that is worth the minimum. All Sequences and All Pungs always are. */
function distanceOf(holding: Holding): number {
  const { rack, exposures } = holding;
  const any = tilesToGo(rack, exposures.length);
  if (pointsSoFar(holding) >= SCORINGS.classic.minimum) return any;
  const sequences = exposures.filter(({ kind }) => kind === 'sequence').length;
  const isAsNear = (melds: 'sequences' | 'sets'): boolean => tilesToGo(rack, exposures.length, melds) === any;
  const hasPattern =
    (sequences === exposures.length && isAsNear('sequences')) || (sequences === 0 && isAsNear('sets'));
  return hasPattern ? any : any + MUST_DRAW_IT;
}

/** How well a tile goes with the others: like tiles and near numbers. A joker goes with anything. */
function companyOf(tile: Tile, others: Tile[]): number {
  if (tile === 'J') return others.length * 3;
  if (!isNumberTile(tile)) return 3 * countOf(others, tile);
  const gaps = others
    .filter(isNumberTile)
    .flatMap((other) => (suitOf(other) === suitOf(tile) ? Math.abs(rankOf(other) - rankOf(tile)) : []));
  return gaps.reduce((sum, gap) => sum + Math.max(0, 3 - gap), rankOf(tile) % 8 === 1 ? 0.25 : 0.5);
}

function leastUseful(holding: Holding, mayBeJoker: boolean): Tile | undefined {
  const options = [...new Set(sortTiles(mayBeJoker ? holding.rack : naturals(holding.rack)))].map((tile) => {
    const rack = without(holding.rack, [tile]);
    return { tile, rack, toGo: tilesToGo(rack, holding.exposures.length) };
  });
  // Points never outweigh a whole tile, so only the nearest need be weighed.
  const least = Math.min(...options.map(({ toGo }) => toGo));
  return bestBy(
    options.filter(({ toGo }) => toGo === least),
    ({ tile, rack }) => -distanceOf({ ...holding, rack }) - COMPANY * companyOf(tile, rack),
  )?.tile;
}

/** The distance after a move, less a little for each joker kept, and for each replacement that it earns. */
function distanceAfter(view: PlayView, move?: Chance): number {
  const after = holdingAfter(view, move);
  // A hand that was worth enough would have been declared, so this one would have to be broken up.
  if (move?.type === 'call' && tilesToGo(after.rack, after.exposures.length) === 0) return Infinity;
  const shown = after.exposures.reduce((sum, { tiles }) => sum + tiles.length - 3, 0);
  return distanceOf(after) - 0.3 * countOf(after.rack, 'J') - 0.1 * shown;
}

/** Works toward the nearest hand that is worth the minimum. */
export const CLASSIC_PLAYER: Required<Strategy> = {
  spare({ rack }) {
    const held = HAND_SIZE - tilesToGo(rack, 0);
    return Math.min(naturals(rack).length, rack.length - held);
  },
  choose: (view, count) => giveUp(holdingOf(view), count, (left) => leastUseful(left, view.phase === 'play')),
  take(view, chances) {
    const best = bestBy(chances, (move) => -distanceAfter(view, move));
    return distanceAfter(view, best) < distanceAfter(view) ? best : undefined;
  },
};
