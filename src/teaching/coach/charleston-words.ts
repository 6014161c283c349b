import type { Card } from '#engine/card/card.ts';
import { PASS_SIZE } from '#engine/charleston/passes.ts';
import { spareIn, type Prospect } from '#players/odds/prospects.ts';
import type { Rating } from '#players/rating.ts';
import { countWord } from '#teaching/narration/words.ts';
import { SEND_ON, spareWords } from './classic-advice.ts';
import { givingWords } from './give-words.ts';
import { someOf } from './tile-words.ts';

/** What to do in the Charleston, for the sake of the hand that was just named. */
export function passingWords(rating: Rating, best: Prospect, card: Card): string {
  const { move, gives, outlook } = rating;
  const spare = spareIn(rating, best.hand).length;
  const room = `It ${spareWords(spare)}`;
  if (move.type === 'offer') return `${room}, so offer ${countWord(move.count)}.`;
  if (move.type === 'stop') return `${room}, and the next two passes each take three of your own, so stop.`;
  if (move.type === 'agree' && spare >= PASS_SIZE) return `${room}, so go on.`;
  if (move.type === 'agree') return `${room}, but go on: three more passes should bring more than they cost.`;
  const unseen = move.type === 'pass' ? move.blind.length : 0;
  if (unseen === 0) return gives.length > 0 ? givingWords('Pass', rating, best, card) : SEND_ON;
  const own = gives.length > 0 ? `, with ${someOf(outlook.position.rack, gives)}` : '';
  const blind = `${countWord(unseen)} blind${own}`;
  if (spare + unseen < PASS_SIZE) return `${room}, but pass just ${blind}, so that you see some new tiles.`;
  return `${spare + unseen === PASS_SIZE ? `${room}, so` : 'To keep more hands open,'} pass ${blind}.`;
}
