import type { PuzzleRequest } from '#teaching/puzzles/puzzle.ts';

/** As many as fill one side of a page in large print. */
export const WORKSHEET_QUESTIONS = 6;

const THEMES = ['pairs', 'section', 'two-hands', 'gifts'] as const;

/** A seed for each theme, or one deal could serve two. */
export const worksheetRacks = (code: string): PuzzleRequest[] =>
  THEMES.map((theme) => ({ theme, seed: `${code} ${theme}` }));
