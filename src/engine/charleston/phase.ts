import type { Deal } from '../deal.ts';
import type { Common } from '../game.ts';
import { emptyBoard } from '../play/board.ts';
import { takeTiles } from '../play/wall.ts';
import { bySeat, seatAt, SEATS, type Seat } from '../seats.ts';
import type { BlindRule } from '../table-rules.ts';
import type { Tile } from '../tiles.ts';
import { COURTESY, courtesyCount, FIRST_PASS, PASS_SIZE, type Pass, type PassId } from './passes.ts';

export interface Outgoing {
  tiles: Tile[];
  /** Positions, 0 to 2, of the arriving tiles to send on unseen. */
  blind: number[];
}

/** Where one seat stands in the passing: the tiles that lie face down before it, and what it has said. */
export interface SeatState {
  /** Put down for the current pass. */
  outgoing: Outgoing | null;
  /** Received and not yet seen. */
  arrived: Tile[];
  /** Left face down from the across pass, under the `across` table rule. */
  held: Tile[];
  /** The player has said yes to a second Charleston. */
  agreed: boolean;
}

export interface Charleston extends Common {
  phase: 'charleston';
  blindRule: BlindRule;
  pass: PassId;
  places: Record<Seat, SeatState>;
  /** All four have passed, and the tiles have changed seats. */
  delivered: boolean;
}

export type CharlestonMove = { seat: Seat } & (
  | { type: 'pass'; to: Seat; tiles: Tile[]; blind: number[] }
  | { type: 'look'; leave: number[] }
  | { type: 'agree' }
  | { type: 'stop' }
  | { type: 'offer'; to: Seat; count: number }
);

/** Exercises may start `from` a later pass. */
export function openCharleston(
  dealt: Deal,
  rules: Pick<Charleston, 'variant' | 'card' | 'blindRule'>,
  from: Pass = FIRST_PASS,
): Charleston {
  // Classic's flowers and seasons are laid down and replaced before anything is passed, East's first.
  const { wall, racks, board } = SEATS.reduce((tiles, seat) => takeTiles(tiles, seat, {}), {
    ...dealt,
    board: emptyBoard(),
  });
  return {
    ...rules,
    phase: 'charleston',
    wall,
    racks,
    board,
    fresh: bySeat(() => []),
    heard: { stoppedBy: null, allBlindOn: null, offers: bySeat(() => null) },
    pass: from.id,
    places: bySeat(() => ({ outgoing: null, arrived: [], held: [], agreed: false })),
    delivered: false,
  };
}

/** How many tiles this seat sends on the current pass: none, until both courtesy offers are in. */
export function passSize({ pass, heard: { offers } }: Charleston, seat: Seat): number {
  if (pass !== COURTESY.id) return PASS_SIZE;
  return courtesyCount(offers[seat] ?? 0, offers[seatAt(seat, COURTESY.direction)] ?? 0);
}
