// The one judgment behind the coach's words, the table's prompt and its main button.
import type { Move } from '#engine/game.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { soundCalls } from '#engine/play/slips.ts';
import type { AnswerView, PlayView } from '#engine/view.ts';
import { lineToFollow } from '#players/best-hands.ts';
import { choiceFor } from '#players/coach.ts';
import { classicMove } from './classic-advice.ts';

/** The coach's move, for the pinned line if it can still be made. */
export const advisedMove = (view: PlayView, pinned?: string): Move =>
  view.variant === 'classic' ? classicMove(view) : choiceFor(view, lineToFollow(view, pinned)).move;

const CHANCES = ['mahjong', 'call', 'exchange', 'kong', 'add'] as const;

/**
 * What the coach would do, if that is more than to draw, discard or let a tile go.
 * Most turns offer nothing more, and then nothing is weighed.
 */
export function advisedChance(view: PlayView, pinned?: string): Move | undefined {
  if (CHANCES.every((type) => legalMoves(view, type).length === 0)) return undefined;
  const move = advisedMove(view, pinned);
  return CHANCES.some((type) => type === move.type) ? move : undefined;
}

/** When the table stops to ask about a discard. */
type Asks = 'always' | 'if-able' | 'if-useful';

/** Whether the table waits for the player's answer to a discard. With `always`, being asked is no hint. */
export function isAskedAbout(view: AnswerView, asks: Asks, pinned?: string): boolean {
  if (asks === 'always' || legalMoves(view, 'mahjong').length > 0) return true;
  return asks === 'if-able' ? soundCalls(view).length > 0 : advisedChance(view, pinned) !== undefined;
}
