import { expect, it } from 'vitest';
import { hash } from '#engine/hash.ts';
import { CARD_EDITION, cardOfRound } from '#storage/card-editions.ts';
import { firstCard } from '#storage/migrations/version-1.ts';
import { CONTENT } from '../content.ts';

const cardOf = (plan) => cardOfRound(plan, CONTENT.practiceCard);
const printOf = (plan) =>
  hash(
    cardOf(plan)
      .map(({ line }) => line)
      .join(),
  );

it('gives a saved round the card that it was begun on', () => {
  expect(cardOf({})).toEqual(firstCard());
  expect(printOf({ isAfterFirstCard: true })).toBe(802392419);
});

// If this fails, a line has changed: see CARD_EDITION.
it('knows the present card as its third edition', () =>
  expect([CARD_EDITION, printOf({ cardEdition: 3 })]).toEqual([3, 273312596]));
