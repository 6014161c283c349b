import { isNumberTile, rankOf, suitOf, WINDS, type Tile } from '#engine/tiles.ts';

/** How much each is likely to help whoever gets it. */
const SIZES = { pair: 1, flower: 1, soap: 0.3, 'like-numbers': 0.3, neighbors: 0.3, winds: 0.3 };

/** Something in a pass that helps the player who gets it. */
export type Gift = keyof typeof SIZES;

const isWind = (tile: Tile): boolean => WINDS.some((wind) => wind === tile);

function giftTogether(tile: Tile, other: Tile): Gift | undefined {
  if (tile === other) return 'pair';
  if (isWind(tile) && isWind(other)) return 'winds';
  if (!isNumberTile(tile) || !isNumberTile(other)) return undefined;
  const gap = Math.abs(rankOf(tile) - rankOf(other));
  if (gap === 0) return 'like-numbers';
  return gap === 1 && suitOf(tile) === suitOf(other) ? 'neighbors' : undefined;
}

export function giftsIn(pass: readonly Tile[]): Gift[] {
  const gifts: Gift[] = [];
  for (const [at, tile] of pass.entries()) {
    if (tile === 'F' || tile === 'WD') gifts.push(tile === 'F' ? 'flower' : 'soap');
    for (const other of pass.slice(at + 1)) {
      const gift = giftTogether(tile, other);
      if (gift) gifts.push(gift);
    }
  }
  return gifts;
}

export const sizeOf = (gifts: Gift[]): number => gifts.reduce((sum, gift) => sum + SIZES[gift], 0);

/** A pair or a flower: the only gifts worth a remark. */
export const largeGiftIn = (pass: readonly Tile[]): Gift | undefined =>
  giftsIn(pass).find((gift) => SIZES[gift] === 1);
