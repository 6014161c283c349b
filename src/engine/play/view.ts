import type { Seat } from '../seats.ts';
import type { Tile } from '../tiles.ts';
import type { Arrival, Happening, Play } from './phase.ts';

/** What the table is waiting for from one seat. To `answer` is to call a discard or let it go. */
export type PlayTask =
  { task: 'draw' | 'wait' } | { task: 'discard'; arrival: Arrival } | { task: 'answer'; discard: Tile };

/** What one seat knows of the play, beside the board. */
export type PlayingView = PlayTask & { phase: 'play'; turn: Seat; news: Happening[] };

export function playTask({ turn, step }: Play, seat: Seat): PlayTask {
  if (step.to === 'answer') {
    const isAsked = seat !== turn && !step.answers.some((answer) => answer.seat === seat);
    return isAsked ? { task: 'answer', discard: step.tile } : { task: 'wait' };
  }
  if (seat !== turn) return { task: 'wait' };
  return step.to === 'draw' ? { task: 'draw' } : { task: 'discard', arrival: step.arrival };
}

export const playingViewOf = (game: Play, seat: Seat): PlayingView => ({
  phase: game.phase,
  turn: game.turn,
  news: game.news,
  ...playTask(game, seat),
});
