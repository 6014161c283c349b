// Finding a clear puzzle takes a few hundred milliseconds, so the coach looks for the next while the learner thinks about this one.
import { freshCode } from '#browser/fresh-code.ts';
import { coach } from '#browser/workers/coach.ts';
import type { Card } from '#engine/card/card.ts';
import type { Puzzle } from '#teaching/puzzles/puzzle.ts';
import type { ThemeId } from '#teaching/puzzles/themes.ts';

let ahead: { card: Card; theme: ThemeId; puzzle: Promise<Puzzle | null> } | undefined;

const find = (card: Card, theme: ThemeId): Promise<Puzzle | null> =>
  coach.ask('puzzle', card, { theme, seed: freshCode() });

export function findAhead(card: Card, theme: ThemeId): void {
  if (ahead?.card === card && ahead.theme === theme) return;
  ahead = { card, theme, puzzle: find(card, theme) };
  ahead.puzzle.catch(() => (ahead = undefined));
}

/** Any puzzle of this theme. */
export function takePuzzle(card: Card, theme: ThemeId): Promise<Puzzle | null> {
  const found = ahead?.card === card && ahead.theme === theme ? ahead.puzzle : find(card, theme);
  ahead = undefined;
  return found;
}
