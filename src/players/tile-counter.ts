// The yardstick for every other player, so it must never be tuned. It ignores the tiles that it has seen, and danger.
import { HAND_SIZE } from '#engine/card/notation.ts';
import { tally } from '#engine/card/tally.ts';
import { COURTESY, PASS_SIZE } from '#engine/charleston/passes.ts';
import { tilesIn } from '#engine/play/board.ts';
import { afterCalling, afterDeclaring, holdingOf, type Holding } from '#engine/play/holding.ts';
import { naturals, sortTiles, without, type Tile } from '#engine/tiles.ts';
import type { PlayView } from '#engine/view.ts';
import { bestBy, type Chance, type Strategy } from './strategy.ts';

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
  for (let place = 0; place < matched.length; place++) worth += weights[matched[place]!]!;
  return { worth, lossOf: (tile) => weightNeeding(tile, weights) * (1 - 1 / PULL) };
}

const worthOf = (holding: Holding): number => weigh(holding).worth;

/** A rack stays the same from one discard to the next until she moves. */
const standingWorth = new WeakMap<Tile[], number>();

/** Gives up tiles one at a time. `pick` is told what each would leave her worth, and what has gone so far. */
function giveUp(
  holding: Holding,
  count: number,
  pick: (worthLeft: (tile: Tile) => number, gone: Tile[]) => Tile | undefined,
): Tile[] {
  const gone: Tile[] = [];
  while (gone.length < count) {
    const { worth, lossOf } = weigh({ ...holding, rack: without(holding.rack, gone) });
    const tile = pick((each) => worth - lossOf(each), gone);
    if (!tile) break;
    gone.push(tile);
  }
  return gone;
}

const cheapest = (holding: Holding, count: number): Tile[] =>
  giveUp(holding, count, (worthLeft, gone) =>
    bestBy(sortTiles([...new Set(naturals(without(holding.rack, gone)))]), worthLeft),
  );

/** Her worth after a move, and after the discard that a call obliges her to make. */
function worthAfter(view: PlayView, move: Chance): number {
  const before = holdingOf(view);
  if (move.type !== 'call') return worthOf(afterDeclaring(before, move));
  if (view.task !== 'answer') return 0;
  const called = afterCalling(before, view.discard, move);
  const rack = without(called.rack, [cheapest(called, 1)[0] ?? 'J']);
  return worthOf({ ...called, rack });
}

/** Makes six full passes, and no blind or courtesy pass. */
export const TILE_COUNTER: Required<Strategy> = {
  spare: (view) => (view.phase === 'charleston' && view.pass.id === COURTESY.id ? 0 : PASS_SIZE),
  choose: (view, count) => cheapest(holdingOf(view), count),
  take(view, chances) {
    const now = standingWorth.get(view.rack) ?? worthOf(holdingOf(view));
    standingWorth.set(view.rack, now);
    const best = bestBy(
      chances.map((move) => ({ move, worth: worthAfter(view, move) })),
      ({ worth }) => worth,
    );
    return best && (best.worth > now || (best.worth === now && best.move.type === 'exchange'))
      ? best.move
      : undefined;
  },
};
