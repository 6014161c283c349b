import { SEATS, type Seat } from '../seats.ts';
import { naturals, type Tile } from '../tiles.ts';
import type { Game, Move } from './game.ts';
import { COURTESY, feedsBlindPass, PASS_SIZE, receiverOf } from './passes.ts';
import { replay } from './play.ts';
import { viewOf, type SeatView } from './view.ts';

/** A way of playing, as answers about one's own rack. */
export interface Strategy {
  /** How many tiles she is glad to lose. */
  spare(rack: Tile[]): number;
  choose(rack: Tile[], count: number): Tile[];
  isComplete(rack: Tile[]): boolean;
}

/** Passes whatever comes first, and never goes blind or stops. */
export const PLAIN_PLAYER: Strategy = {
  spare: () => PASS_SIZE,
  choose: (rack, count) => naturals(rack).slice(0, count),
  isComplete: () => false,
};

const firstPositions = (count: number): number[] => Array.from({ length: count }, (_, position) => position);

/** The move a strategy makes from one seat's view, or null if the table needs nothing from that seat. */
export function moveFor(view: SeatView, strategy: Strategy): Move | null {
  const { seat, pass, rack, task } = view;
  if (task === 'wait') return null;
  if (!pass) {
    if (strategy.isComplete(rack)) return { type: 'mahjong', seat };
    return { type: 'discard', seat, tile: strategy.choose(rack, 1)[0]! };
  }
  const short = (): number => Math.max(0, PASS_SIZE - strategy.spare(rack));
  const to = receiverOf(pass, seat);
  if (task === 'look') {
    const mayLeave = view.blindRule === 'across' && feedsBlindPass(pass);
    return { type: 'look', seat, leave: firstPositions(mayLeave ? short() : 0) };
  }
  if (task === 'offer') return { type: 'offer', seat, to, count: PASS_SIZE - short() };
  if (view.undecided) return { type: short() > 0 ? 'stop' : 'agree', seat };
  const blind = firstPositions(pass.blind && view.blindRule === 'arriving' ? short() : 0);
  const size = pass === COURTESY ? view.passSize! : PASS_SIZE - blind.length - view.held;
  return { type: 'pass', seat, to, tiles: strategy.choose(rack, size), blind };
}

export interface Played {
  game: Game;
  moves: Move[];
}

/** Lets the seats that have a strategy move, until `pause` says so or none has anything to do. */
export function playOn(
  start: Game,
  strategies: Partial<Record<Seat, Strategy>>,
  pause: (game: Game) => boolean = () => false,
): Played {
  const played: Played = { game: start, moves: [] };
  while (!pause(played.game)) {
    const views = SEATS.filter((seat) => strategies[seat]).map((seat) => viewOf(played.game, seat));
    // Everyone answers "shall we go on?" before anyone passes.
    const next = views.find((view) => view.undecided) ?? views.find((view) => view.task !== 'wait');
    if (!next) break;
    const move = moveFor(next, strategies[next.seat]!)!;
    played.game = replay(played.game, [move]);
    played.moves.push(move);
  }
  return played;
}
