// Further remarks, for when there is room. Each is left out unless its facts hold.
import type { CardLine } from '../../engine/card/card.ts';
import { allowsJokers, handsOf } from '../../engine/card/hands.ts';
import type { Match, Slot } from '../../engine/card/matcher.ts';
import { legalMoves } from '../../engine/legal-moves.ts';
import { goneFor } from '../../engine/play/board.ts';
import { holdingOf } from '../../engine/play/holding.ts';
import { countOf, kindOf, naturals, without } from '../../engine/tiles.ts';
import { bestHands } from '../../players/best-hands.ts';
import { standingOf } from '../../players/coach.ts';
import { largeGiftIn } from '../../players/gifts.ts';
import { nearestHands } from '../../players/nearest.ts';
import { nearestIn, prospectsIn, spareIn, type Kept, type Prospect } from '../../players/odds/prospects.ts';
import type { LiveView } from '../../players/rating.ts';
import { countWord } from '../words.ts';
import { quoted, toGoWords } from './keep-words.ts';
import { kindsIn, kindsNamed, nameOf } from './tile-words.ts';

/** A second hand is worth naming if it has this much of the first one's promise. */
const WORTH_KEEPING = 0.3;
/** In log-odds: about twice the chance. */
const MUCH_BETTER = 0.7;

export function secondHandIn(kept: Kept): (Prospect & { extra: Prospect['used'] }) | undefined {
  const [best, ...others] = prospectsIn(kept, 4);
  return others
    .map((other) => ({ ...other, extra: naturals(other.used).filter((tile) => !best?.used.includes(tile)) }))
    .filter(({ extra, promise }) => extra.length > 0 && promise >= WORTH_KEEPING * (best?.promise ?? 0))
    .find(({ line, distance }) => nearestIn(kept, line).distance === distance);
}

export function secondHandWords(kept: Kept): string | undefined {
  const second = secondHandIn(kept);
  return (
    second &&
    `Your ${kindsNamed(second.extra)} also ${second.extra.length > 1 ? 'keep' : 'keeps'} ${quoted(second.line)} open, ${toGoWords(second)}.`
  );
}

/** The places that no joker can fill. */
const naturalSlots = ({ line, slots }: Match): Slot[] =>
  slots
    .filter(
      (group) =>
        !allowsJokers(
          line,
          group.map(({ tile }) => tile),
        ),
    )
    .flat();
const naturalGaps = (match: Match): number => naturalSlots(match).filter(({ filledBy }) => !filledBy).length;

/** Counting tiles would send her elsewhere, so she is owed a reason. */
export function nearerOnPaperWords(view: LiveView, { gives }: Kept, best: Match): string | undefined {
  const [nearest] = nearestHands({ ...holdingOf(view), rack: without(view.rack, gives) }, 1, goneFor(view));
  if (!nearest || nearest.distance >= best.distance || nearest.line === best.line) return undefined;
  const gaps = naturalGaps(nearest);
  const drawbacks = [
    nearest.line.concealed && !best.line.concealed && 'it must stay concealed',
    gaps > naturalGaps(best) &&
      `jokers cannot fill ${gaps === nearest.distance ? 'any' : countWord(gaps)} of its gaps`,
  ].filter(Boolean);
  return drawbacks.length > 0
    ? `${quoted(nearest.line)} is nearer, ${toGoWords(nearest)}, but ${drawbacks.join(', and ')}.`
    : undefined;
}

const usesFlowers = (line: CardLine): boolean => handsOf(line).some((hand) => hand.flat().includes('F'));

export function giftWords({ card }: LiveView, kept: Kept): string | undefined {
  const gift = largeGiftIn(kept.gives);
  if (gift) return `A ${gift.kind} is a gift to whoever gets it, but your own hand comes first.`;
  const left = without(spareIn(kept), kept.gives);
  const split = kindsIn(kept.gives).find((tile) => left.includes(tile));
  if (split) return `A pair is a gift, so pass one ${nameOf(split)} at a time.`;
  const lines = card.filter(usesFlowers).length;
  return left.includes('F') && lines > 1
    ? `A Flower is a gift, so hold it for now: ${lines} of the card’s ${card.length} lines use them.`
    : undefined;
}

/** A number that she can check against the table. */
export function unseenWords({ outlook }: Kept, best: Match): string {
  const needed = kindsIn(best.slots.flat().flatMap(({ tile, filledBy }) => (filledBy ? [] : tile)));
  const unseen = needed.reduce((sum, tile) => sum + outlook.supply.unseen[kindOf(tile)]!, 0);
  const names = kindsNamed([...needed, ...needed]);
  return `It needs ${names}, of which ${countWord(unseen)} ${unseen === 1 ? 'is' : 'are'} still unseen.`;
}

/** Speaks up when her pinned line is past making, or far behind another. */
export function pinWords(view: LiveView, id: string | undefined, followed?: CardLine): string | undefined {
  const pinned = view.card.find((line) => line.id === id);
  if (!pinned) return undefined;
  if (!followed) return `Your pinned ${quoted(pinned)} can no longer be made.`;
  const [best] = bestHands(view, 1);
  const oddsOn = (line: CardLine): number => standingOf(view, line).outlook.logOdds([]);
  return best && oddsOn(best.line) - oddsOn(pinned) > MUCH_BETTER
    ? `${quoted(best.line)}, ${toGoWords(nearestIn(standingOf(view), best.line))}, looks much likelier than your pinned line.`
    : undefined;
}

/** Says why she should leave a joker that she could take. */
export function keptFromExchangeWords(view: LiveView, best: Match): string | undefined {
  const needed = naturalSlots(best).map(({ tile }) => tile);
  const kept = legalMoves(view, 'exchange').find(
    ({ tile }) => countOf(view.rack, tile) <= countOf(needed, tile),
  );
  return (
    kept && `You could exchange your ${nameOf(kept.tile)} for a joker, but a joker cannot take its place.`
  );
}
