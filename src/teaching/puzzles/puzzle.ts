import type { Card } from '#engine/card/card.ts';
import type { Move } from '#engine/game.ts';
import { soundCalls } from '#engine/play/slips.ts';
import { seeded } from '#engine/random.ts';
import { optionsFor } from '#players/coach.ts';
import { largeGiftIn } from '#players/gifts.ts';
import type { LiveView } from '#players/rating.ts';
import { adviceAt, type Advice } from '#teaching/coach/advice.ts';
import { remarkOn } from '#teaching/coach/remark.ts';
import { isClear } from './clarity.ts';
import { positionsFor } from './positions.ts';
import { THEMES, type ThemeId } from './themes.ts';

/** All that a link needs. `turn` counts the learner's turns, in a puzzle from the play. */
export interface PuzzleName {
  theme: ThemeId;
  code: string;
  turn: number;
}

export interface Puzzle extends PuzzleName {
  view: LiveView;
  /** The call that the learner would make, in a puzzle about calling. */
  call?: Move;
}

/** About eight times what the scarcest theme takes on a full card. Fewer where each code means playing a whole hand. */
const TRIES = { pass: 600, blind: 600, stop: 600, discard: 50, call: 50 };

/** Null if the code gives no such position on this card. */
export function puzzleNamed(card: Card, name: PuzzleName): Puzzle | null {
  const view = positionsFor(card, THEMES[name.theme].task, name.code)[name.turn];
  if (!view || view.phase === 'over') return null;
  const call = optionsFor(view).find(({ move }) => move.type === 'call')?.move ?? soundCalls(view)[0];
  return view.task === 'answer' && !call ? null : { ...name, view, call };
}

/** The first clear puzzle among the codes that grow from a seed. Null if this card gives none. */
export function findPuzzle(card: Card, theme: ThemeId, seed: string): Puzzle | null {
  const { task } = THEMES[theme];
  const isBoldFirst = seeded(`answer ${seed}`).coin();
  for (let tries = 1; tries <= TRIES[task]; tries++) {
    // If one answer is scarce on this card, the other will do.
    const isBold = tries <= TRIES[task] * 0.35 === isBoldFirst;
    const code = `${seed}-${tries}`;
    const turn = positionsFor(card, task, code).findIndex(
      (view) => view.phase !== 'over' && isClear(theme, view, isBold),
    );
    if (turn >= 0) return puzzleNamed(card, { theme, code, turn });
  }
  return null;
}

/** A puzzle by its name, or the first clear one that grows from a seed. */
export type PuzzleRequest = PuzzleName | { theme: ThemeId; seed: string };

export const puzzleFor = (card: Card, wanted: PuzzleRequest): Puzzle | null =>
  'seed' in wanted ? findPuzzle(card, wanted.theme, wanted.seed) : puzzleNamed(card, wanted);

export interface PuzzleVerdict {
  /** Any choice about as good as the coach's is a good one. */
  isGood: boolean;
  /** What the learner's choice cost, if it was not. */
  reason?: string;
  advice: Advice;
}

export function verdictOn(theme: ThemeId, view: LiveView, move: Move): PuzzleVerdict {
  const advice = adviceAt(view);
  const gift =
    theme === 'gifts' && move.type === 'pass' && !largeGiftIn(advice.tiles) && largeGiftIn(move.tiles);
  const reason =
    remarkOn(view, move)?.reason ??
    (gift ? `A ${gift} is a gift to whoever gets it, and you have other tiles to pass.` : undefined);
  return { isGood: reason === undefined, reason, advice };
}
