// One true thing that a winner did well, from the moves of the hand.
import { turnsOf, type GameLog } from '#engine/game-log.ts';
import { tilesIn } from '#engine/play/board.ts';
import type { Seat } from '#engine/seats.ts';
import { countOf, naturals } from '#engine/tiles.ts';
import { kindsIn, nameOf } from './tile-words.ts';

export function praiseFor(log: GameLog, seat: Seat): string {
  const turns = turnsOf(log, seat);
  const won = [...log.game.racks[seat], ...tilesIn(log.game.board.exposures[seat]).flat()];
  for (const { move } of turns)
    if (move.type === 'exchange') return `you swapped your ${nameOf(move.tile)} for a joker.`;
  const passes = turns.flatMap(({ move }) => (move.type === 'pass' ? [move.tiles] : []));
  const dealt = log.start.racks[seat];
  const kept = kindsIn(naturals(dealt)).find(
    (tile) => countOf(dealt, tile) > 1 && countOf(won, tile) > 1 && !passes.flat().includes(tile),
  );
  if (kept && passes.length > 0)
    return `you kept your ${countOf(dealt, kept) === 2 ? 'pair of ' : ''}${nameOf(kept, 2)} through every pass.`;
  for (const { view } of turns)
    if (view.task === 'discard' && view.arrival.by === 'call' && view.arrival.tile)
      return `you called the ${nameOf(view.arrival.tile)} when you needed it.`;
  return won.includes('J') ? 'you saw that your hand was complete.' : 'you won without a single joker.';
}
