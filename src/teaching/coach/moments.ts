// The points in a hand at which to ask about a real rack. Their ids are permanent values of /rack/?ask=.
import { HAND_SIZE } from '#engine/card/notation.ts';
import type { Holding } from '#engine/card/typed/rack.ts';
import { AFTER_STOP, PASSES, type PassId } from '#engine/charleston/passes.ts';
import { PLAIN_TILES, tileName, type Tile } from '#engine/tiles.ts';

/** A tile stands for the moment when somebody has discarded it. */
export type Moment = PassId | 'stop' | 'discard' | Tile;

interface Named {
  value: Moment;
  label: string;
}

const PASSING = PASSES.flatMap(({ id, name }): Named[] => [
  ...(id === AFTER_STOP.id ? [{ value: 'stop' as const, label: 'Stop, or go on?' }] : []),
  { value: id, label: name },
]);

const CALLABLE: Tile[] = [...PLAIN_TILES, 'F'];

/** Those that the tiles allow: nothing is exposed in the Charleston, and a discard is made from fourteen. */
export function momentsFor({ rack, exposed }: Holding): Named[] {
  const playing: Named[] =
    rack.length + exposed.flat().length === HAND_SIZE
      ? [{ value: 'discard', label: 'My turn to discard' }]
      : CALLABLE.map((tile) => ({ value: tile, label: `Call a discarded ${tileName(tile)}?` }));
  return exposed.length > 0 ? playing : [...PASSING, ...playing];
}
