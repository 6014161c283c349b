import type { Card } from './card/card.ts';
import { isOnCard } from './card/matcher.ts';
import { fullSet, type Tile } from './tiles.ts';
import type { Variant } from './variant-names.ts';

/** What differs from one game to another. The phases ask here, and never by name. */
interface VariantRules {
  set(): Tile[];
  wins(rack: readonly Tile[], card: Card): boolean;
}

export const VARIANTS: Record<Variant, VariantRules> = {
  modern: { set: fullSet, wins: (rack, card) => isOnCard(card, rack) },
};
