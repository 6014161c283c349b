import type { BrokenRule } from './broken-rules.ts';
import { applyInCharleston } from './charleston/apply.ts';
import { charlestonFault } from './charleston/judge.ts';
import type { Game, Move } from './game.ts';
import { applyInPlay } from './play/apply.ts';
import { playFault } from './play/judge.ts';
import { playTask } from './play/view.ts';
import { SEATS, type Seat } from './seats.ts';
import { viewOf, type SeatView } from './view.ts';

/** The rule that a seat's move breaks, or null if it is legal. No rule turns on anything that the seat cannot see. */
export function faultIn(view: SeatView, move: Move): BrokenRule | null {
  switch (view.phase) {
    case 'charleston':
      return charlestonFault(view, move);
    case 'play':
      return playFault(view, move);
    case 'over':
      return 'after-the-charleston';
  }
}

export const faultOf = (game: Game, move: Move): BrokenRule | null => faultIn(viewOf(game, move.seat), move);

function play(game: Game, move: Move): Game {
  const rule = faultOf(game, move);
  if (rule || game.phase === 'over')
    throw new Error(`The move ${JSON.stringify(move)} breaks the rule ${rule}.`);
  return game.phase === 'charleston' ? applyInCharleston(game, move) : applyInPlay(game, move);
}

/** Plays moves that are expected to be legal, and throws on one that is not. */
export const replay = (game: Game, moves: readonly Move[]): Game => moves.reduce(play, game);

/** Whose move to take next, the earliest of `seats` first. Everyone answers "shall we go on?" before anyone passes. */
export function nextToMove(game: Game, seats: readonly Seat[] = SEATS): SeatView | undefined {
  if (game.phase === 'play') {
    const seat = seats.find((each) => playTask(game, each).task !== 'wait');
    return seat && viewOf(game, seat);
  }
  const views = seats.map((seat) => viewOf(game, seat));
  return views.find(({ task }) => task === 'decide') ?? views.find(({ task }) => task !== 'wait');
}
