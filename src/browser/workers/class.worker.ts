import type { Card } from '#engine/card/card.ts';
import type { Game } from '#engine/game.ts';
import type { Seat } from '#engine/seats.ts';
import { puzzleRacks, walkThrough } from '#teaching/class/racks.ts';
import { serve } from './serve.ts';

const JOBS = {
  walkThrough: (card: Card, { game, seat }: { game: Game; seat: Seat }): ReturnType<typeof walkThrough> =>
    walkThrough({ ...game, card }, seat),
  puzzleRacks,
};
export type ClassJobs = typeof JOBS;

serve(JOBS);
