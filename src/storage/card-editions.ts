// A quiz round draws some of its questions from the practice card, so a saved one goes on with the card that it was begun on.
import type { WrittenCard } from '#engine/card/card.ts';
import type { Plan } from '#teaching/questions/plan.ts';
import { firstCard } from './migrations/version-1.ts';

/** Raise it with any change to a line, and keep here what the line was. */
export const CARD_EDITION = 3;

const SECOND_EDITION: Record<string, string> = {
  'family-portrait': 'F 111a DDDa 111b DDb 11c C35 any',
  'dance-card': 'FF 11a 22b 33a 44b EW DDc C50 any',
  encore: '123a 123b 123c NEWS Da C60 any',
};

export const onPresentCard = (plan: Plan): Plan => ({
  ...plan,
  isAfterFirstCard: true,
  cardEdition: CARD_EDITION,
});

export function cardOfRound({ cardEdition, isAfterFirstCard }: Plan, present: WrittenCard): WrittenCard {
  if (cardEdition) return present;
  if (!isAfterFirstCard) return firstCard();
  return present.map((each) => ({ ...each, line: SECOND_EDITION[each.id] ?? each.line }));
}
