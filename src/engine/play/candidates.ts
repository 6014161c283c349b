// Moves of the play that are worth putting to the judge.
import { LARGEST_SET, mayExchange, sequencesWith } from '../classic/melds.ts';
import type { MoveOf } from '../game.ts';
import { SEATS } from '../seats.ts';
import { countOf, holdsAll, naturals, repeat, without, type Tile } from '../tiles.ts';
import type { SeatView } from '../view.ts';

/** Every way to take `least` to `most` of this tile and jokers from a rack. The smallest come first, then the most natural. */
function waysToFill(rack: readonly Tile[], tile: Tile, least: number, most: number): Tile[][] {
  const [held, jokers] = [countOf(rack, tile), countOf(rack, 'J')];
  const ways: Tile[][] = [];
  for (let size = least; size <= most; size++)
    for (let used = Math.min(held, size); used >= 0 && size - used <= jokers; used--)
      ways.push([...repeat(tile, used), ...repeat<Tile>('J', size - used)]);
  return ways;
}

/** Every group that the player has the tiles to show with the discard, legal or not. */
export function calls(view: SeatView): MoveOf<'call'>[] {
  if (view.task !== 'answer' || view.discard === 'J') return [];
  const { seat, rack, discard } = view;
  const sets = waysToFill(rack, discard, 2, LARGEST_SET - 1).map((tiles) => ({ tiles }));
  const runs = sequencesWith(discard).flatMap((faces) => {
    const [low = discard, high = discard] = without(faces, [discard]);
    const ways: Tile[][] = [
      [low, high],
      [low, 'J'],
      ['J', high],
      ['J', 'J'],
    ];
    return ways.filter((tiles) => holdsAll(rack, tiles)).map((tiles) => ({ tiles, run: faces[0] }));
  });
  return [...sets, ...runs].map((call) => ({ type: 'call', seat, ...call }));
}

/** Every joker on view whose tile the player holds, whether or not this is the moment. */
export const exchanges = ({ seat, rack, board }: SeatView): MoveOf<'exchange'>[] =>
  SEATS.flatMap((owner) => {
    const withJokers = board.exposures[owner].filter(({ tiles }) => tiles.includes('J'));
    if (withJokers.length === 0) return [];
    return [...new Set(rack)]
      .filter((tile) => withJokers.some((group) => mayExchange(group, tile)))
      .map((tile) => ({ type: 'exchange' as const, seat, tile, owner }));
  });

export const kongs = ({ seat, rack }: SeatView): MoveOf<'kong'>[] =>
  [...new Set(naturals(rack))]
    .flatMap((tile) => waysToFill(rack, tile, 4, LARGEST_SET).filter((tiles) => tiles.includes(tile)))
    .map((tiles) => ({ type: 'kong', seat, tiles }));

export const additions = ({ seat, rack, board }: SeatView): MoveOf<'add'>[] =>
  [...new Set(board.exposures[seat].flatMap(({ faces }) => faces))].flatMap((to) =>
    [to, 'J' as const]
      .filter((tile) => rack.includes(tile))
      .map((tile) => ({ type: 'add' as const, seat, tile, to })),
  );
