// The yardstick for every other player, so it must never be tuned. It ignores the tiles that it has seen, and danger.
import { HAND_SIZE } from '#engine/card/notation.ts';
import { tally } from '#engine/card/tally.ts';
import { COURTESY, PASS_SIZE } from '#engine/charleston/passes.ts';
import { tilesIn } from '#engine/play/board.ts';
import { holdingOf, type Holding } from '#engine/play/holding.ts';
import { naturals, sortTiles, without, type Tile } from '#engine/tiles.ts';
import type { PlayView } from '#engine/view.ts';
import { holdingAfter } from './nearest.ts';
import { bestBy, giveUp, type Chance, type Strategy } from './strategy.ts';

/** Each tile nearer makes a hand this many times more worth protecting. */
const PULL = 4;
const WEIGHTS = Array.from({ length: HAND_SIZE + 1 }, (_, matched) => PULL ** matched);
/** Hands further than this behind the nearest are not worth weighing. */
const REACH = 3;

/** Every hand in reach counts, the near ones far more. */
function weigh({ card, rack, exposures }: Holding): { worth: number; lossOf: (tile: Tile) => number } {
  const exposed = tilesIn(exposures);
  const shown = exposed.reduce((size, { length }) => size + length, 0);
  const { matched, most, weightNeeding } = tally(card, rack, exposed);
  const weights = WEIGHTS.map((_, count) => (count >= most - REACH ? (WEIGHTS[shown + count] ?? 0) : 0));
  let worth = 0;
  for (const count of matched) worth += weights[count]!;
  return { worth, lossOf: (tile) => weightNeeding(tile, weights) * (1 - 1 / PULL) };
}

const worthOf = (holding: Holding): number => weigh(holding).worth;

/** A rack stays the same while the others discard, so it is weighed only once. */
const worthByRack = new WeakMap<Tile[], number>();

function cheapestIn(holding: Holding): Tile | undefined {
  const { worth, lossOf } = weigh(holding);
  return bestBy(sortTiles([...new Set(naturals(holding.rack))]), (tile) => worth - lossOf(tile));
}

/** A call is weighed after the discard that must follow it. */
function worthAfter(view: PlayView, move: Chance): number {
  const after = holdingAfter(view, move);
  if (move.type !== 'call') return worthOf(after);
  return worthOf({ ...after, rack: without(after.rack, [cheapestIn(after) ?? 'J']) });
}

/** Makes six full passes, and no blind or courtesy pass. */
export const TILE_COUNTER: Required<Strategy> = {
  spare: (view) => (view.phase === 'charleston' && view.pass.id === COURTESY.id ? 0 : PASS_SIZE),
  choose: (view, count) => giveUp(holdingOf(view), count, cheapestIn),
  take(view, chances) {
    const now = worthByRack.get(view.rack) ?? worthOf(holdingOf(view));
    worthByRack.set(view.rack, now);
    const weighed = chances.map((move) => ({ move, worth: worthAfter(view, move) }));
    const best = bestBy(weighed, ({ worth }) => worth);
    const isGain = best && (best.worth > now || (best.worth === now && best.move.type === 'exchange'));
    return isGain ? best.move : undefined;
  },
};
