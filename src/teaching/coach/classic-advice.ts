// Classic has no card to point to, so its advice says what a move does to the distance from a win.
import { PASS_SIZE } from '#engine/charleston/passes.ts';
import type { Move } from '#engine/game.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { setOf } from '#engine/play/board.ts';
import { calledGroup } from '#engine/play/holding.ts';
import { slipIn } from '#engine/play/slips.ts';
import { tileName, type Tile } from '#engine/tiles.ts';
import type { SeatView } from '#engine/view.ts';
import { CLASSIC_PLAYER } from '#players/classic-player.ts';
import { moveFor } from '#players/strategy.ts';
import { setName } from '#teaching/narration/play-talk.ts';
import { countWord, tileCount } from '#teaching/narration/words.ts';
import { changeWords, nearerCalls, toGo } from './play-advice.ts';
import { nameOf, someOf } from './tile-words.ts';

/** Never a call that the table would stop, or an exchange of a tile that the player cannot replace. */
export function classicMove(view: SeatView): Move {
  if (view.task === 'look') return { type: 'look', seat: view.seat, leave: [] };
  const move = moveFor(view, CLASSIC_PLAYER);
  if (move.type === 'exchange' && toGo(view, move) > toGo(view))
    return moveFor(view, { ...CLASSIC_PLAYER, take: undefined });
  return slipIn(view, move) ? { type: 'let-go', seat: view.seat } : move;
}

export const SEND_ON = 'Send on the face-down tiles.';

export const spareWords = (spare: number): string =>
  `can spare ${spare > 0 && spare < PASS_SIZE ? 'only ' : ''}${tileCount(spare)}`;

/** The words for a move that needs no weighing, in either game. */
export function plainWords(view: SeatView, move: Move): string {
  const { type } = move;
  if (type === 'exchange') return `Exchange your ${nameOf(move.tile)} for the joker, and you have Mahjong!`;
  if (type === 'mahjong') return 'Your hand is complete. Declare it!';
  if (type !== 'look') return type === 'draw' ? 'Draw a tile.' : 'Let this one go.';
  return legalMoves(view, 'look').length > 1
    ? 'Look at all three. You can still pass on any that you don’t want, so going blind gains you nothing.'
    : 'Turn them over and see.';
}

export function classicWords(view: SeatView, move: Move): string[] {
  const spare = (): string => `Your hand ${spareWords(CLASSIC_PLAYER.spare(view))}`;
  const giving = (tiles: Tile[]): string[] =>
    tiles.length > 0 ? [`Give up ${someOf(view.rack, tiles)}.`, changeWords(view, move)] : [];
  switch (move.type) {
    case 'pass':
      if (move.blind.length === 0) return move.tiles.length > 0 ? giving(move.tiles) : [SEND_ON];
      return [`${spare()}, so pass ${countWord(move.blind.length)} blind.`, ...giving(move.tiles)];
    case 'discard':
      return giving([move.tile]);
    case 'stop':
      return [`${spare()}.`, 'The next two passes each take three of your own, so think of stopping.'];
    case 'agree':
      return [`${spare()}, so go on.`];
    case 'offer':
      return [`${spare()}, so offer ${countWord(move.count)}.`];
    case 'let-go':
      return nearerCalls(view).length > 0
        ? ['Let this one go. A call would bring you nearer, but leave you fewer choices.']
        : ['Let this one go.'];
    case 'call':
      return [
        `Call it, for a ${view.task === 'answer' ? calledGroup(view.discard, move).kind : 'meld'}. ${changeWords(view, move)}`,
      ];
    case 'exchange':
      return [`Exchange your ${tileName(move.tile)} for the joker. ${changeWords(view, move)}`];
    case 'kong':
      return [`Tap Kong, and declare your ${setName(setOf(move.tiles, false))}.`];
    case 'add':
      return [`Tap Kong, and add the ${tileName(move.tile)} to your set of ${tileName(move.to)}.`];
    default:
      return [plainWords(view, move)];
  }
}
