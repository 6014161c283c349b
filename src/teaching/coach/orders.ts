// The first thing that the coach says: what to do, in a few words. It is the same in both games.
import type { Move, MoveOf } from '#engine/game.ts';
import { setOf } from '#engine/play/board.ts';
import type { SeatView } from '#engine/view.ts';
import { setName } from '#teaching/narration/play-talk.ts';
import { countWord, playerName, whose } from '#teaching/narration/words.ts';
import { nameOf, someOf } from './tile-words.ts';

function passOrder({ tiles, blind }: MoveOf<'pass'>): string {
  const own = tiles.length > 1 ? `these ${countWord(tiles.length)}` : 'this one';
  if (blind.length === 0) return tiles.length > 0 ? `Pass ${own}.` : 'Send on the face-down tiles.';
  return tiles.length > 0 ? `Pass ${own}, and ${countWord(blind.length)} blind.` : 'Pass all three blind.';
}

export function orderFor(view: SeatView, move: Move): string {
  const thrown =
    view.task === 'answer' && `${playerName(view.turn, view.seat)} threw your ${nameOf(view.discard)}.`;
  switch (move.type) {
    case 'pass':
      return passOrder(move);
    case 'look':
      return 'Look at all your new tiles.';
    case 'agree':
      return 'Continue.';
    case 'stop':
      return 'Stop here.';
    case 'offer':
      return `Offer ${countWord(move.count)}.`;
    case 'draw':
      return 'Draw a tile.';
    case 'discard':
      return `Discard ${someOf(view.rack, [move.tile])}.`;
    case 'let-go':
      return view.task === 'answer' ? `Let the ${nameOf(view.discard)} go.` : '';
    case 'call':
      return `${thrown} Call it.`;
    case 'exchange':
      return `Exchange your ${nameOf(move.tile)} for ${move.owner === view.seat ? 'your own' : whose(move.owner, view.seat)} joker.`;
    case 'kong':
      return `Declare your ${setName(setOf(move.tiles, false))}.`;
    case 'add':
      return `Add the ${nameOf(move.tile)} to your ${nameOf(move.to, 2)}.`;
    case 'mahjong':
      return `${thrown || 'Your hand is complete.'} That’s Mahjong!`;
  }
}
