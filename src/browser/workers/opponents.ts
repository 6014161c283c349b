// The computer players think in a worker, which is given nothing but the view of the seat that is to move.
import type { Move } from '#engine/game.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import type { Level } from '#engine/levels.ts';
import type { SeatView } from '#engine/view.ts';
import { ONLY } from '#storage/records.ts';
import { readSaved } from '../store.ts';
import { callerOf } from './calls.ts';
import { coach } from './coach.ts';
import type { OpponentJobs } from './opponents.worker.ts';

const opponents = callerOf<OpponentJobs>(
  () => new Worker(new URL('./opponents.worker.ts', import.meta.url), { type: 'module' }),
);

export const chosenLevel = (): Level => readSaved().get('play-settings', ONLY)?.value.opponents ?? 'steady';

export function opponentMove(view: SeatView): Move | Promise<Move> {
  // A seat with no choice need not keep the learner's tap waiting.
  const [forced, other] = [...legalMoves(view, 'look'), ...legalMoves(view, 'draw')];
  if (forced && !other) return forced;
  const level = view.variant === 'classic' ? 'steady' : chosenLevel();
  return level === 'strong' ? coach.ask('move', view.card, view) : opponents.ask(level, view.card, view);
}
