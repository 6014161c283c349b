// Nearness by counting tiles alone, which she can check for herself.
import { rankCard, type Match } from '#engine/card/matcher.ts';
import { tilesIn } from '#engine/play/board.ts';
import type { Holding } from '#engine/play/holding.ts';
import { naturals, without, type Tile } from '#engine/tiles.ts';

export const nearestHands = ({ card, rack, exposures }: Holding, most: number, seen?: Tile[]): Match[] =>
  rankCard(card, rack, most, { exposed: tilesIn(exposures), seen });

/** The natural tiles on her rack that do not count toward this hand. */
export const unusedBy = (match: Match | undefined, rack: Tile[], exposed: Tile[][]): Tile[] =>
  naturals(without(rack, without(match?.used ?? [], exposed.flat())));
