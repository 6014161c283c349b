import { freshCode } from '#browser/fresh-code.ts';
import { ownCard } from '#browser/own-cards.ts';
import { ownTableRules, readSaved } from '#browser/store.ts';
import type { WrittenCard } from '#engine/card/card.ts';
import type { Setup } from '#engine/setup.ts';
import { inVariant, seatingFromLink, type Seating } from '#links/game.ts';
import { wantsOwnCard } from '#links/words.ts';
import { gameId, isFinished, ONLY } from '#storage/records.ts';

export interface Opening extends Seating {
  faults?: string[];
  /** She asked for this deal, so it takes the focus. A change of seat or rule does not. */
  isDealt?: boolean;
}

const NO_OWN_CARD = 'This device has no lines from your own card, so this deal uses the practice card.';

/** Her own card as it is now, if she wants it and has one. */
export function cardFor(
  wantsOwn: boolean | undefined,
  practiceCard: WrittenCard,
): Pick<Setup, 'card' | 'isOwnCard'> {
  const own = wantsOwn ? ownCard(readSaved()) : undefined;
  return { card: own ?? practiceCard, isOwnCard: own && true };
}

/** Moving a line or a section changes no hand. */
const linesOf = (card: WrittenCard): string => String(card.map(({ line }) => line).sort());
export const isSameCard = (one: WrittenCard, other: WrittenCard): boolean => linesOf(one) === linesOf(other);

function seatingOf(query: URLSearchParams, practiceCard: WrittenCard): Seating & { faults: string[] } {
  const wantsOwn = wantsOwnCard(query);
  const usual = { variant: 'modern', tableRules: ownTableRules(), deal: freshCode(), seat: 'E' } as const;
  const seating = seatingFromLink(query, { ...usual, ...cardFor(wantsOwn, practiceCard) });
  return wantsOwn && !seating.setup.isOwnCard && seating.setup.variant === 'modern'
    ? { ...seating, faults: [...seating.faults, NO_OWN_CARD] }
    : seating;
}

/** The link's deal; failing that, the one she left; failing that, a new one. */
export function openingOf(query: URLSearchParams, card: WrittenCard): Opening {
  const linked = seatingOf(query, card);
  const last = readSaved().get('last-deal', ONLY);
  if (!last || ['game', 'deal', 'seat', 'blind', 'test', 'card'].some((name) => query.has(name)))
    return linked;
  const left = seatingOf(new URLSearchParams(last.value.link), card);
  const game = readSaved().get('game', gameId(left.setup));
  if (left.faults.length > 0) return linked;
  // A hand that was played out reopens on its result, which leads on to the next with her seat and the totals.
  if (!game || game.value.play || !isFinished(game.value)) return left;
  // A new deal stays with the game and the card that she was using.
  const setup = inVariant({ ...linked.setup, ...cardFor(left.setup.isOwnCard, card) }, left.setup.variant);
  return { ...linked, setup };
}
