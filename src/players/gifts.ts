import { isNumberTile, rankOf, suitOf, WINDS, type Tile } from '#engine/tiles.ts';

/** How much each is likely to help whoever gets it. */
const SIZES = { pair: 1, flower: 1, soap: 0.3, 'like-numbers': 0.3, neighbors: 0.3, winds: 0.3 };

export interface Gift {
  kind: keyof typeof SIZES;
  tiles: Tile[];
}

const isWind = (tile: Tile): boolean => WINDS.some((wind) => wind === tile);

function kindTogether(tile: Tile, other: Tile): Gift['kind'] | undefined {
  if (tile === other) return 'pair';
  if (isWind(tile) && isWind(other)) return 'winds';
  if (!isNumberTile(tile) || !isNumberTile(other)) return undefined;
  const gap = Math.abs(rankOf(tile) - rankOf(other));
  if (gap === 0) return 'like-numbers';
  return gap === 1 && suitOf(tile) === suitOf(other) ? 'neighbors' : undefined;
}

export function giftsIn(pass: readonly Tile[]): Gift[] {
  const gifts: Gift[] = [];
  pass.forEach((tile, at) => {
    if (tile === 'F' || tile === 'WD') gifts.push({ kind: tile === 'F' ? 'flower' : 'soap', tiles: [tile] });
    for (const other of pass.slice(at + 1)) {
      const kind = kindTogether(tile, other);
      if (kind) gifts.push({ kind, tiles: [tile, other] });
    }
  });
  return gifts;
}

export const sizeOf = (gifts: Gift[]): number => gifts.reduce((sum, { kind }) => sum + SIZES[kind], 0);

/** A pair or a flower: the only gifts worth a remark. */
export const largeGiftIn = (pass: readonly Tile[]): Gift | undefined =>
  giftsIn(pass).find(({ kind }) => SIZES[kind] === 1);
