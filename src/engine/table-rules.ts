export const BLIND_RULES = ['arriving', 'across'] as const;
export type BlindRule = (typeof BLIND_RULES)[number];

/** The points on which tables differ and the site follows the table. */
export interface TableRules {
  blind: BlindRule;
  /** Three players pass with the empty seat instead of skipping the Charleston. */
  emptySeat: boolean;
  /** A mush follows the courtesy pass. */
  mush: boolean;
}
