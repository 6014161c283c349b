// What to give up, and what it costs the hand that the player is keeping.
import type { Card } from '#engine/card/card.ts';
import { openHands } from '#engine/card/tally.ts';
import { otherSeats, SEAT_NAMES } from '#engine/seats.ts';
import { countOf, holdsAll, without, type Tile } from '#engine/tiles.ts';
import type { SeatView } from '#engine/view.ts';
import { dangerFrom, shareWanting } from '#players/danger.ts';
import {
  matchIn,
  nearestIn,
  nearestOnCard,
  spareIn,
  type Kept,
  type Prospect,
} from '#players/odds/prospects.ts';
import { bestBy } from '#players/strategy.ts';
import { countWord, tileCount } from '#teaching/narration/words.ts';
import { quoted } from './keep-words.ts';
import { someOf } from './tile-words.ts';

/** Whether any choice of suits and numbers that is as near as this one has a place for one of the tiles. */
function mightUse({ outlook, gives }: Kept, { line, distance }: Prospect): boolean {
  const { card, exposed } = outlook.position;
  return openHands(card, exposed).targets.some(
    (hand) =>
      hand.line === line &&
      gives.some((tile) => hand.groups.flat().includes(tile) || (tile === 'J' && hand.wildSlots > 0)) &&
      matchIn({ outlook, gives: [] }, hand).distance <= distance,
  );
}

/** Those of the tiles going that count toward a hand. */
export function usefulGivenUp(kept: Kept, { hand }: Pick<Prospect, 'hand'>): Tile[] {
  const isFurther = matchIn(kept, hand).distance > matchIn({ ...kept, gives: [] }, hand).distance;
  return isFurther ? without(kept.gives, spareIn(kept, hand)) : [];
}

/** Why a tile that counts goes, and not one that doesn't. */
function whyNotSpare(kept: Kept, { hand }: Prospect, helpful: Tile): string {
  const { gives, outlook } = kept;
  const spare = spareIn(kept, hand);
  if (spare.length < gives.length)
    return `${gives.length === 1 ? 'something' : countWord(gives.length)} must go`;
  const isNeeded = (tile: Tile): boolean =>
    outlook.logOdds([...without(gives, [helpful]), tile]) <= outlook.logOdds(gives);
  return without(spare, gives).every(isNeeded)
    ? 'the rest keep more hands open'
    : 'another choice would break a pair or give more away';
}

/** `verb` is "Pass" or "Discard". What it says of the hand holds for its line in any suits and numbers. */
export function givingWords(verb: string, kept: Kept, best: Prospect, card: Card): string {
  const { gives, outlook } = kept;
  const { rack } = outlook.position;
  const before = { outlook, gives: [] };
  const [they, them] = gives.length === 1 ? ['it', 'it'] : ['they', 'them'];
  const order = `${verb} ${someOf(rack, gives)}`;
  const useful = usefulGivenUp(kept, best);
  const [helpful] = useful;
  if (helpful) {
    const which = holdsAll(useful, gives) ? they : someOf(rack, useful);
    return `${order}: ${which} would help, but ${whyNotSpare(kept, best, helpful)}.`;
  }
  if (nearestIn(before, best.line).distance < nearestIn(kept, best.line).distance)
    return `${order}: that line could use ${them} another way, but this way looks likelier.`;
  if (!mightUse(kept, best)) return `${order}, which ${they === 'it' ? 'does' : 'do'} nothing for that hand.`;
  const isAsNear = nearestOnCard(kept, card)?.distance === nearestOnCard(before, card)?.distance;
  return `${order}: ${isAsNear ? 'you are' : 'that hand is'} just as near without ${them}.`;
}

/** With this few to go, the player would want to know that a move gives a hand up. */
const CLOSE = 3;

/** Owns up to a move that leaves the player further from Mahjong than before. */
export function sacrificeWords(now: Kept, then: Kept, card: Card): string[] {
  const nearest = nearestOnCard(now, card);
  const isLost = nearest && (nearestOnCard(then, card)?.distance ?? Infinity) > nearest.distance;
  return isLost && nearest.distance <= CLOSE
    ? [`You’re only ${tileCount(nearest.distance)} from ${quoted(nearest.line)} now, and this gives that up.`]
    : [];
}

/** Says whose exposures a tile fits, if anyone's. */
export function dangerWords(view: SeatView, tile: Tile): string | undefined {
  const readable = otherSeats(view.seat).filter(
    (seat) => view.board.exposures[seat].length > 0 && shareWanting(view, seat, tile) > 0,
  );
  const player = bestBy(readable, (seat) => dangerFrom(view, seat, tile));
  return player && `fits a hand that ${SEAT_NAMES[player]} could be playing`;
}

/** Why a tile looks safe to throw, as far as the player can check it. */
export function safetyWords(view: SeatView, tile: Tile): string {
  if (tile === 'J') return 'nobody may call a joker';
  const isAnyShown = otherSeats(view.seat).some((seat) => view.board.exposures[seat].length > 0);
  if (isAnyShown && !dangerWords(view, tile)) return 'no hand that fits their exposures needs it';
  const thrown = countOf(view.board.discards, tile);
  if (thrown === 0) return 'it looks less risky';
  return `${countWord(thrown)} ${thrown > 1 ? 'have' : 'has'} been let go already`;
}
