// Classic has no card to point to, so its advice says what a move does to the distance from a win.
import type { Move } from '#engine/game.ts';
import { calledGroup } from '#engine/play/holding.ts';
import { slipIn } from '#engine/play/slips.ts';
import { isNumberTile, rankOf, suitOf, without, type Tile } from '#engine/tiles.ts';
import type { SeatView } from '#engine/view.ts';
import { CLASSIC_PLAYER } from '#players/classic-player.ts';
import { moveFor } from '#players/strategy.ts';
import { changeWords, nearerCalls, toGo } from './play-advice.ts';
import { spareReason } from './reasons.ts';

/** Never a call that the table would stop, or an exchange of a tile that the player cannot replace. */
export function classicMove(view: SeatView): Move {
  if (view.task === 'look') return { type: 'look', seat: view.seat, leave: [] };
  const move = moveFor(view, CLASSIC_PLAYER);
  if (move.type === 'exchange' && toGo(view, move) > toGo(view))
    return moveFor(view, { ...CLASSIC_PLAYER, take: undefined });
  return slipIn(view, move) ? { type: 'let-go', seat: view.seat } : move;
}

/** No other tile on the rack matches it, or lies within two of it in its suit. */
const isAlone = (rack: Tile[], tile: Tile): boolean =>
  without(rack, [tile]).every((other) =>
    isNumberTile(tile) && isNumberTile(other)
      ? suitOf(other) !== suitOf(tile) || Math.abs(rankOf(other) - rankOf(tile)) > 2
      : other !== tile,
  );

export function classicReason(view: SeatView, move: Move): string | undefined {
  const spare = view.phase === 'charleston' && spareReason(move, CLASSIC_PLAYER.spare(view));
  if (spare) return spare;
  if (move.type === 'mahjong' || move.type === 'draw') return undefined;
  if (move.type === 'kong' || move.type === 'add') return 'It scores more, and earns you a replacement tile.';
  if (move.type === 'let-go') {
    if (slipIn(view, { type: 'mahjong', seat: view.seat }) === 'classic-minimum')
      return 'It fits, but your hand would score too little to win.';
    return nearerCalls(view).length > 0
      ? 'It would help, but a call leaves you fewer choices.'
      : 'A call wouldn’t help your hand.';
  }
  if (move.type === 'discard' && move.tile !== 'J' && isAlone(view.rack, move.tile))
    return 'It has no match or neighbor on your rack.';
  const given = move.type === 'pass' ? move.tiles.length : Number(move.type === 'discard');
  if (given > 0 && toGo(view, move) === toGo(view))
    return `You’re just as close to winning without ${given > 1 ? 'them' : 'it'}.`;
  const group = move.type === 'call' && view.task === 'answer' && calledGroup(view.discard, move);
  return `${group ? `It makes a ${group.kind}. ` : ''}${changeWords(view, move)}`;
}
