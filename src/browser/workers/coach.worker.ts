import type { Card } from '#engine/card/card.ts';
import type { Turn } from '#engine/game-log.ts';
import type { Game, Move } from '#engine/game.ts';
import type { Seat } from '#engine/seats.ts';
import type { SeatView } from '#engine/view.ts';
import { COACH } from '#players/coach.ts';
import type { LiveView } from '#players/rating.ts';
import { moveFor } from '#players/strategy.ts';
import { puzzleRacks, walkThrough } from '#teaching/class/racks.ts';
import type { Advice, Asking } from '#teaching/coach/advice.ts';
import { guidanceFor, type Guidance } from '#teaching/coach/guidance.ts';
import type { RealRack } from '#teaching/coach/moments.ts';
import { adviceOnRack } from '#teaching/coach/real-rack.ts';
import { remarkOn, type Remark } from '#teaching/coach/remark.ts';
import { reviewOf, type Looking, type Review } from '#teaching/coach/review.ts';
import { puzzleFor, verdictOn, type PuzzleVerdict } from '#teaching/puzzles/puzzle.ts';
import type { ThemeId } from '#teaching/puzzles/themes.ts';
import { serve } from './serve.ts';

const JOBS = {
  move: (card: Card, view: SeatView): Move => moveFor({ ...view, card }, COACH),
  guide: (card: Card, { view, ...asking }: Asking & { view: SeatView }): Guidance =>
    guidanceFor({ ...view, card }, asking),
  adviseOnRack: (card: Card, real: RealRack): Advice[] => adviceOnRack(card, real),
  remark: (card: Card, { view, move, pinned }: Turn<LiveView> & Asking): Remark | null =>
    remarkOn({ ...view, card }, move, pinned),
  review: (card: Card, { turns, ...looking }: Looking): Review =>
    reviewOf({ ...looking, turns: turns.map(({ view, move }) => ({ view: { ...view, card }, move })) }),
  walkThrough: (card: Card, { game, seat }: { game: Game; seat: Seat }): ReturnType<typeof walkThrough> =>
    walkThrough({ ...game, card }, seat),
  puzzleRacks,
  puzzle: puzzleFor,
  verdict: (card: Card, { theme, view, move }: Turn<LiveView> & { theme: ThemeId }): PuzzleVerdict =>
    verdictOn(theme, { ...view, card }, move),
};
export type CoachJobs = typeof JOBS;

serve(JOBS);
