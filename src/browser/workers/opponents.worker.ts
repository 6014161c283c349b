import type { Move } from '#engine/game.ts';
import type { SeatView } from '#engine/view.ts';
import { GENTLE, OPPONENTS } from '#players/opponents.ts';
import { moveFor } from '#players/strategy.ts';
import { serve } from './serve.ts';

const JOBS = {
  steady: (view: SeatView): Move => moveFor(view, OPPONENTS[view.variant]),
  gentle: (view: SeatView): Move => moveFor(view, GENTLE),
};
export type OpponentJobs = typeof JOBS;

serve(JOBS);
