import { isBonus, isTile, type Tile } from '#engine/tiles.ts';

/** Ways that other sets draw a tile, with the tile that each is. */
export const OTHER_DESIGNS = {
  'RD-beast': 'RD',
  'GD-beast': 'GD',
  'WD-beast': 'WD',
  'WD-blank': 'WD',
  '1B-crane': '1B',
  '1B-peacock': '1B',
  'F-vase': 'F',
  'F-boat': 'F',
} as const satisfies Record<string, Tile>;

export type OtherDesign = keyof typeof OTHER_DESIGNS;
export type Design = Tile | OtherDesign;

/** What a design counts as in the modern game, where every flower and season is simply a flower. */
export function tileOf(design: Design): Tile {
  if (!isTile(design)) return OTHER_DESIGNS[design];
  return isBonus(design) ? 'F' : design;
}
