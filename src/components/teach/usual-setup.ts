import { codeForThisVisit } from '#browser/fresh-code.ts';
import { ownTableRules } from '#browser/store.ts';
import { cardFor } from '#components/play/opening.ts';
import type { WrittenCard } from '#engine/card/card.ts';
import type { Setup } from '#engine/setup.ts';
import { wantsOwnCard } from '#links/words.ts';

/** What a teacher's link means where it says nothing. */
export const usualSetup = (query: URLSearchParams, practiceCard: WrittenCard): Setup => ({
  variant: 'modern',
  tableRules: ownTableRules(),
  deal: codeForThisVisit(),
  seat: 'E',
  ...cardFor(wantsOwnCard(query), practiceCard),
});
