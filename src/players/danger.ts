// How likely a discard is to be somebody's Mahjong, read from the exposures alone.
import { openHands } from '#engine/card/tally.ts';
import { itemAt } from '#engine/item-at.ts';
import { tilesIn } from '#engine/play/board.ts';
import { otherSeats, type Seat } from '#engine/seats.ts';
import { kindOf, type Tile } from '#engine/tiles.ts';
import type { SeatView } from '#engine/view.ts';

/** The chance that a player with so many exposures is waiting on a tile of that hand, late in the game. */
const READY = [0, 0.1, 0.3, 0.5];
/** The same for any tile, when a player shows nothing. */
const UNREAD = 0.02;
const FULL_WALL = 99;
const DRAWS_TO_LATE = 60;

/** Of the hands that fit a player's exposures, the share that use this tile outside them. */
export function shareWanting({ card, board }: SeatView, player: Seat, tile: Tile): number {
  const { targets, users } = openHands(card, tilesIn(board.exposures[player]));
  return itemAt(users, kindOf(tile)).length / 3 / Math.max(1, targets.length);
}

export function dangerFrom(view: SeatView, player: Seat, tile: Tile): number {
  if (tile === 'J') return 0;
  const lateness = Math.min(Math.max(0, FULL_WALL - view.wall) / DRAWS_TO_LATE, 1.2);
  const shown = view.board.exposures[player].length;
  const ready = itemAt(READY, Math.min(shown, READY.length - 1));
  const danger = shown === 0 ? UNREAD * lateness ** 2 : ready * lateness * shareWanting(view, player, tile);
  // A tile that has been let go once is less likely to be wanted.
  return view.board.discards.includes(tile) ? danger / 2 : danger;
}

export const dangerOf = (view: SeatView, tile: Tile): number =>
  1 - otherSeats(view.seat).reduce((safety, player) => safety * (1 - dangerFrom(view, player, tile)), 1);
