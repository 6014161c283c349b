import { openLog, withMove, type GameLog } from '#engine/game-log.ts';
import type { Game } from '#engine/game.ts';
import { nextToMove } from '#engine/referee.ts';
import type { Seat } from '#engine/seats.ts';
import { moveFor, type Player } from './strategy.ts';

/** Lets four computer players move, until `pause` says so or the game is over. */
export function playOn(start: Game, players: Record<Seat, Player>, pause?: (game: Game) => boolean): GameLog {
  let log = openLog(start);
  for (let view = nextToMove(log.game); view && !pause?.(log.game); view = nextToMove(log.game))
    log = withMove(log, moveFor(view, players[view.seat]));
  return log;
}
