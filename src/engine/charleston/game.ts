import { bySeat, SEATS, seatAt, type Seat } from '../seats.ts';
import type { BlindRule } from '../table-rules.ts';
import type { Tile } from '../tiles.ts';
import type { Deal } from './deal.ts';
import { COURTESY, courtesyCount, PASS_SIZE, passById, PASSES, type Pass, type PassId } from './passes.ts';

export interface Outgoing {
  tiles: Tile[];
  /** Positions, 0 to 2, of the arriving tiles to send on unseen. */
  blind: number[];
}

export interface Place {
  /** Tiles this player has seen. */
  rack: Tile[];
  /** Those she turned over last. */
  fresh: Tile[];
  /** Put down for the current pass. */
  outgoing: Outgoing | null;
  /** Received and not yet seen. */
  arrived: Tile[];
  /** Left face down from the across pass, under the `across` table rule. */
  held: Tile[];
  agreed: boolean;
  offer: number | null;
}

/** Plain JSON. No player or component is given this: see view.ts. */
export interface Game {
  blindRule: BlindRule;
  places: Record<Seat, Place>;
  wall: Tile[];
  /** Null once there is no more passing. */
  pass: PassId | null;
  /** All four have passed, and the tiles have changed seats. */
  delivered: boolean;
  stoppedBy: Seat | null;
  /** The last pass on which all four went blind. */
  allBlindOn: PassId | null;
  ending: { discard: Tile } | { mahjong: 'heavenly' | 'earthly' } | null;
}

export type Move = { seat: Seat } & (
  | { type: 'pass'; to: Seat; tiles: Tile[]; blind: number[] }
  | { type: 'look'; leave: number[] }
  | { type: 'agree' }
  | { type: 'stop' }
  | { type: 'offer'; to: Seat; count: number }
  | { type: 'discard'; tile: Tile }
  | { type: 'mahjong' }
);

/** What the table is waiting for from one seat. */
export type Task = 'pass' | 'look' | 'offer' | 'discard' | 'wait';

export function newGame({ racks, wall }: Deal, blindRule: BlindRule, from: Pass | null = PASSES[0]!): Game {
  return {
    blindRule,
    places: bySeat((seat) => ({
      rack: racks[seat],
      fresh: [],
      outgoing: null,
      arrived: [],
      held: [],
      agreed: false,
      offer: null,
    })),
    wall,
    pass: from?.id ?? null,
    delivered: false,
    stoppedBy: null,
    allBlindOn: null,
    ending: null,
  };
}

export const currentPass = (game: Game): Pass | null => game.pass && passById(game.pass);

/** How many tiles this seat sends on the current pass. Null until both courtesy offers are in. */
export function passSize(game: Game, seat: Seat): number | null {
  if (game.pass !== COURTESY.id) return PASS_SIZE;
  const mine = game.places[seat].offer;
  const theirs = game.places[seatAt(seat, COURTESY.direction)].offer;
  return mine === null || theirs === null ? null : courtesyCount(mine, theirs);
}

export function taskOf(game: Game, seat: Seat): Task {
  const place = game.places[seat];
  if (game.ending) return 'wait';
  if (!game.pass) return seat === 'E' ? 'discard' : 'wait';
  if (game.delivered) return place.arrived.length > 0 ? 'look' : 'wait';
  if (game.pass === COURTESY.id && place.offer === null) return 'offer';
  return place.outgoing || !passSize(game, seat) ? 'wait' : 'pass';
}

export const everyoneWaits = (game: Game): boolean => SEATS.every((seat) => taskOf(game, seat) === 'wait');
