import type { Variant } from '../engine/variant-names.ts';
import { CLASSIC_PLAYER } from './classic-player.ts';
import { atTheTable } from './coach.ts';
import type { Strategy } from './strategy.ts';
import { TILE_COUNTER } from './tile-counter.ts';

/** Who fills the other three seats at the practice table. */
export const OPPONENTS: Record<Variant, Strategy> = {
  modern: atTheTable(TILE_COUNTER.choose),
  classic: CLASSIC_PLAYER,
};
