import type { Card } from '#engine/card/card.ts';
import type { Move } from '#engine/game.ts';
import type { SeatView } from '#engine/view.ts';
import { GENTLE, OPPONENTS } from '#players/opponents.ts';
import { moveFor } from '#players/strategy.ts';
import { serve } from './serve.ts';

const JOBS = {
  steady: (card: Card, view: SeatView): Move => moveFor({ ...view, card }, OPPONENTS[view.variant]),
  gentle: (card: Card, view: SeatView): Move => moveFor({ ...view, card }, GENTLE),
};
export type OpponentJobs = typeof JOBS;

serve(JOBS);
