import { parseCard, type WrittenCard } from './card/card.ts';
import { openCharleston, type Charleston } from './charleston/phase.ts';
import { deal } from './deal.ts';
import type { Seat } from './seats.ts';
import type { TableRules } from './table-rules.ts';
import type { Variant } from './variant-names.ts';
import { VARIANTS } from './variants.ts';

/** All that decides a game before its first move, as plain JSON. Links and saves are both made from it. */
export interface Setup {
  variant: Variant;
  card: WrittenCard;
  /** A link says only this of the learner's own card, never its lines. */
  isOwnCard?: boolean;
  tableRules: TableRules;
  deal: string;
  /** Where the learner sits. */
  seat: Seat;
}

export const newGame = ({ variant, card, tableRules, deal: code }: Setup): Charleston =>
  openCharleston(deal(code, {}, VARIANTS[variant].set()), {
    variant,
    card: parseCard(card),
    blindRule: tableRules.blind,
  });
