// Nearness by counting tiles alone, which a learner can check.
import { rankCard, type Match } from '#engine/card/matcher.ts';
import type { Move } from '#engine/game.ts';
import { tilesIn } from '#engine/play/board.ts';
import { afterCalling, afterDeclaring, holdingOf, type Holding } from '#engine/play/holding.ts';
import { naturals, without, type Tile } from '#engine/tiles.ts';
import type { SeatView } from '#engine/view.ts';

/** A seat's own tiles once it has made this move, and before any that the move brings from the wall or a pass. */
export function holdingAfter(view: SeatView, move?: Move): Holding {
  const holding = holdingOf(view);
  switch (move?.type) {
    case 'call':
      return view.task === 'answer' ? afterCalling(holding, view.discard, move) : holding;
    case 'exchange':
    case 'kong':
    case 'add':
      return afterDeclaring(holding, move);
    case 'discard':
      return { ...holding, rack: without(holding.rack, [move.tile]) };
    case 'pass':
      return { ...holding, rack: without(holding.rack, move.tiles) };
    default:
      return holding;
  }
}

export const nearestHands = ({ card, rack, exposures }: Holding, most: number, seen?: Tile[]): Match[] =>
  rankCard(card, rack, most, { exposed: tilesIn(exposures), seen });

/** The natural tiles on the player's rack that do not count toward this hand. */
export const unusedBy = (match: Match | undefined, rack: Tile[], exposed: Tile[][]): Tile[] =>
  naturals(without(rack, without(match?.used ?? [], exposed.flat())));
