/** How well the others play the modern game. These names are saved. */
export const LEVELS = ['gentle', 'steady', 'strong'] as const;
export type Level = (typeof LEVELS)[number];
