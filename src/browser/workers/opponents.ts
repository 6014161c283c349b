// The computer players think in a worker, which is given nothing but the view of the seat that is to move.
import type { Card } from '#engine/card/card.ts';
import type { Move } from '#engine/game.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import type { Level } from '#engine/levels.ts';
import type { SeatView } from '#engine/view.ts';
import { ONLY } from '#storage/records.ts';
import { readSaved } from '../store.ts';
import { callerOf, withoutCard } from './calls.ts';
import { coach } from './coach.ts';
import type { OpponentJobs } from './opponents.worker.ts';

export const opponents = callerOf<OpponentJobs>(
  () => new Worker(new URL('./opponents.worker.ts', import.meta.url), { type: 'module' }),
);

export const chosenLevel = (): Level => readSaved().get('play-settings', ONLY)?.value.opponents ?? 'steady';

/** For each card, the answers to the last few views. In the Charleston they are asked for while the learner is still choosing. */
const remembered = new WeakMap<Card, Map<string, Promise<Move>>>();
const REMEMBERED = 12;

export function opponentMove(view: SeatView): Move | Promise<Move> {
  // A seat with no choice need not keep the learner's tap waiting.
  const [forced, other] = [...legalMoves(view, 'look'), ...legalMoves(view, 'draw')];
  if (forced && !other) return forced;
  const [level, sent] = [view.variant === 'classic' ? 'steady' : chosenLevel(), withoutCard(view)];
  const key = JSON.stringify([level, sent]);
  const answers = remembered.get(view.card) ?? new Map<string, Promise<Move>>();
  remembered.set(view.card, answers);
  const move =
    answers.get(key) ??
    (level === 'strong' ? coach.ask('move', view.card, sent) : opponents.ask(level, view.card, sent));
  if (answers.size > REMEMBERED) answers.clear();
  answers.set(key, move);
  move.catch(() => answers.delete(key));
  return move;
}
