// All that the practice table asks the coach at once, so that the prompt, the buttons and the card cannot disagree.
import { goneFor } from '#engine/play/board.ts';
import { holdingOf } from '#engine/play/holding.ts';
import type { SeatView } from '#engine/view.ts';
import { currentRating } from '#players/coach.ts';
import { nearestHands } from '#players/nearest.ts';
import { adviceFor, type Advice, type Asking } from './advice.ts';
import { aimFor, runnersUp } from './aim.ts';
import { keyOfMatch } from './hand-key.ts';

export interface Guidance {
  advice: Advice | null;
  /** The key of the hand that the coach is playing for. It changes only with advice, which says why. */
  aim?: string;
  /** By line id, for the lines that can still be made. */
  toGo: Record<string, number>;
  /** The ids of the likeliest lines, best first. */
  best: string[];
}

const BEST_LINES = 4;

export function guidanceFor(view: SeatView, asking: Asking): Guidance {
  const advice = adviceFor(view, asking);
  if (view.phase === 'over' || view.variant === 'classic') return { advice, toGo: {}, best: [] };
  const lines = nearestHands(holdingOf(view), view.card.length, goneFor(view));
  const now = currentRating(view);
  const aim = advice?.hand ?? (asking.earlier ? undefined : aimFor(now));
  return {
    advice,
    aim: aim ? keyOfMatch(aim) : asking.earlier,
    toGo: Object.fromEntries(lines.map(({ line, distance }) => [line.id, distance])),
    best: runnersUp(now, undefined, BEST_LINES).map(({ line }) => line.id),
  };
}
