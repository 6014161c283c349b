// Who fills the other three seats at the practice table. Strong players are the coach itself.
import { goneFor, tilesIn } from '#engine/play/board.ts';
import { holdingOf } from '#engine/play/holding.ts';
import { naturals, without, type Tile } from '#engine/tiles.ts';
import type { Variant } from '#engine/variant-names.ts';
import type { SeatView } from '#engine/view.ts';
import { CLASSIC_PLAYER } from './classic-player.ts';
import { nearestHands, unusedBy } from './nearest.ts';
import type { Strategy } from './strategy.ts';
import { TILE_COUNTER } from './tile-counter.ts';

function spareTiles(view: SeatView, seen?: Tile[]): { spare: Tile[]; toGo?: number } {
  const holding = holdingOf(view);
  const [nearest] = nearestHands(holding, 1, seen);
  return { spare: unusedBy(nearest, holding.rack, tilesIn(holding.exposures)), toGo: nearest?.distance };
}

/** The player is one tile from a hand that needs every natural tile held, and has no place for a joker. */
function sparesOnlyAJoker(view: SeatView): boolean {
  if (view.phase !== 'play' || !view.rack.includes('J')) return false;
  const { spare, toGo } = spareTiles(view, goneFor(view));
  return toGo === 1 && spare.length === 0;
}

/** The tile counter, made fit for a real table: it goes blind or stops when short, and throws a useless joker. */
const STEADY: Strategy = {
  spare: (view) => spareTiles(view).spare.length,
  choose: (view, count) => (sparesOnlyAJoker(view) ? ['J'] : TILE_COUNTER.choose(view, count)),
  take: TILE_COUNTER.take,
};

/** Plays as a beginner does: for one hand at a time, with no eye for an exchange, and calling only with a pair. */
export const GENTLE: Strategy = {
  spare: STEADY.spare,
  choose(view, count) {
    if (sparesOnlyAJoker(view)) return ['J'];
    const { spare } = spareTiles(view);
    return [...spare, ...naturals(without(view.rack, spare))].slice(0, count);
  },
  take(view, chances) {
    const calls = chances.filter((move) => move.type === 'call' && naturals(move.tiles).length > 1);
    return TILE_COUNTER.take(view, calls);
  },
};

export const OPPONENTS: Record<Variant, Strategy> = { modern: STEADY, classic: CLASSIC_PLAYER };
