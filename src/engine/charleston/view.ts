import { SEATS, type Seat } from '../seats.ts';
import type { BlindRule } from '../table-rules.ts';
import { AFTER_STOP, COURTESY, passById, type Pass } from './passes.ts';
import { passSize, type Charleston } from './phase.ts';

/** What the Charleston is waiting for from one seat. To `decide` is to say whether to go on to a second. */
export type CharlestonTask = 'decide' | 'pass' | 'look' | 'offer' | 'wait';

/** What one seat knows of the passing. Face-down tiles are only counted. */
export interface PassingView {
  phase: 'charleston';
  task: CharlestonTask;
  blindRule: BlindRule;
  pass: Pass;
  passSize: number;
  arrived: number;
  held: number;
  /** How far the table has come with this pass, which anyone can see. */
  progress: 'untouched' | 'passing' | 'delivered' | 'looked-at';
}

export function charlestonTask(game: Charleston, seat: Seat): CharlestonTask {
  const { arrived, outgoing, agreed } = game.places[seat];
  if (game.delivered) return arrived.length > 0 ? 'look' : 'wait';
  if (game.pass === COURTESY.id && game.heard.offers[seat] === null) return 'offer';
  if (outgoing || passSize(game, seat) === 0) return 'wait';
  return game.pass === AFTER_STOP.id && !agreed ? 'decide' : 'pass';
}

function progressOf({ delivered, places }: Charleston): PassingView['progress'] {
  if (delivered) return SEATS.every((seat) => places[seat].arrived.length > 0) ? 'delivered' : 'looked-at';
  return SEATS.some((seat) => places[seat].outgoing) ? 'passing' : 'untouched';
}

export const passingViewOf = (game: Charleston, seat: Seat): PassingView => ({
  phase: game.phase,
  task: charlestonTask(game, seat),
  blindRule: game.blindRule,
  pass: passById(game.pass),
  passSize: passSize(game, seat),
  arrived: game.places[seat].arrived.length,
  held: game.places[seat].held.length,
  progress: progressOf(game),
});
