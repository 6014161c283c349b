import { mayRelay } from '#engine/charleston/pass-judge.ts';
import { COURTESY, receiverOf } from '#engine/charleston/passes.ts';
import { tileName } from '#engine/tiles.ts';
import type { LiveView } from '#players/rating.ts';
import { countWord, playerName, tileCount } from './words.ts';

/** The choice before the player, put as a question for a puzzle or a class. */
export function questionAt(view: LiveView): string {
  if (view.phase === 'play')
    return view.task === 'answer'
      ? `${playerName(view.turn, view.seat)} threw the ${tileName(view.discard)}. Would you call it?`
      : 'It’s your turn. Which tile would you discard?';
  const { task, pass, passSize, held } = view;
  if (task === 'decide') return 'The first three passes are done. Would you go on, or stop?';
  if (task === 'offer')
    return `${pass.name}. How many tiles would you offer ${playerName(receiverOf(COURTESY, view.seat), view.seat)}?`;
  if (task === 'look') return 'Would you leave any of the new tiles face down, to pass blind next?';
  if (mayRelay(view)) return `${pass.name}. Pass three. Any of them may go blind.`;
  const own = passSize - held;
  const unseen = held > 0 ? `, with ${countWord(held)} going on unseen` : '';
  return `${pass.name}${unseen}. Which ${own === 1 ? 'tile' : tileCount(own)} would you pass?`;
}
