/** Apart from variants.ts, so that a page can check a saved game without loading the rules of play. */
export const VARIANT_NAMES = ['modern', 'classic'] as const;
export type Variant = (typeof VARIANT_NAMES)[number];
