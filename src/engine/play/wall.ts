import type { Common } from '../game.ts';
import type { Seat } from '../seats.ts';
import { isBonus, type BonusTile, type Tile } from '../tiles.ts';

type Tiles = Pick<Common, 'wall' | 'racks' | 'board'>;

export interface Taken extends Tiles {
  /** The tiles that reached the rack. */
  kept: Tile[];
  laid: BonusTile[];
}

/**
 * Gives a seat tiles from the wall. Each flower or season that it then holds is laid down and replaced. Replacements come
 * from the far end, so the dead wall is always whatever tiles are last, and tops itself up.
 */
export function takeTiles(before: Tiles, seat: Seat, { draws = 0, replacements = 0 }): Taken {
  const wall = before.wall.slice(draws);
  const fromTheEnd = (count: number): Tile[] => wall.splice(wall.length - count).reverse();
  const taken = [...before.wall.slice(0, draws), ...fromTheEnd(replacements)];
  const all = (): Tile[] => [...before.racks[seat], ...taken];
  const laid: BonusTile[] = [];
  for (let bonus; (bonus = all().filter(isBonus)[laid.length]); laid.push(bonus))
    taken.push(...fromTheEnd(1));

  const inHand = (tiles: Tile[]): Tile[] => tiles.filter((tile) => !isBonus(tile));
  const { board, racks } = before;
  return {
    wall,
    racks: { ...racks, [seat]: inHand(all()) },
    board: { ...board, bonus: { ...board.bonus, [seat]: [...board.bonus[seat], ...laid] } },
    kept: inHand(taken),
    laid,
  };
}
