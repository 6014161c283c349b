// The coach's judgment of whether a discard is worth stopping for.
import { legalMoves } from '#engine/legal-moves.ts';
import type { PlayView } from '#engine/view.ts';
import { lineToFollow } from '#players/best-hands.ts';
import { choiceFor } from '#players/coach.ts';
import { classicMove } from './classic-advice.ts';

/** Whether the coach would take the discard. Most cannot be called, and then nothing is weighed. */
export function isWorthTaking(view: PlayView, pinned?: string): boolean {
  if (legalMoves(view, 'call').length + legalMoves(view, 'mahjong').length === 0) return false;
  const move =
    view.variant === 'classic' ? classicMove(view) : choiceFor(view, lineToFollow(view, pinned)).move;
  return move.type !== 'let-go';
}
