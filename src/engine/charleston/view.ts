import { seatAt, type Seat } from '../seats.ts';
import type { BlindRule } from '../table-rules.ts';
import type { Tile } from '../tiles.ts';
import { currentPass, passSize, taskOf, type Game, type Task } from './game.ts';
import { faultOf } from './judge.ts';
import { AFTER_STOP, COURTESY, type Pass, type PassId } from './passes.ts';

/** All that one seat knows. Face-down tiles are only counted. */
export interface SeatView {
  seat: Seat;
  blindRule: BlindRule;
  pass: Pass | null;
  task: Task;
  rack: Tile[];
  fresh: Tile[];
  arrived: number;
  held: number;
  passSize: number | null;
  offer: number | null;
  /** Heard only once this seat has named her own number. */
  partnerOffer: number | null;
  /** The table is at the stopping point, and this seat has not said whether to go on. */
  undecided: boolean;
  mayStop: boolean;
  stoppedBy: Seat | null;
  allBlindOn: PassId | null;
  ending: Game['ending'];
}

export function viewOf(game: Game, seat: Seat): SeatView {
  const place = game.places[seat];
  return {
    seat,
    blindRule: game.blindRule,
    pass: currentPass(game),
    task: taskOf(game, seat),
    rack: place.rack,
    fresh: place.fresh,
    arrived: place.arrived.length,
    held: place.held.length,
    passSize: passSize(game, seat),
    offer: place.offer,
    partnerOffer: place.offer === null ? null : game.places[seatAt(seat, COURTESY.direction)].offer,
    undecided: game.pass === AFTER_STOP.id && !place.agreed && !place.outgoing,
    mayStop: faultOf(game, { type: 'stop', seat }) === null,
    stoppedBy: game.stoppedBy,
    allBlindOn: game.allBlindOn,
    ending: game.ending,
  };
}
