import { countOf, holdsAll, naturals, repeat, sortTiles, without, type Tile } from '../tiles.ts';
import { looseNeeded, type Hand } from './hand.ts';
import { makeGroup, meldsFrom, sequencesWith, type Group } from './melds.ts';

/** One way to read a hand as four melds and a pair: its declared melds first, in the order given. */
export type Reading = Group[];

/** The ways to hold a meld that includes `lowest`, with jokers for any of its other tiles. */
function waysToHold(faces: Tile[], lowest: Tile): Tile[][] {
  const [second, third] = without(faces, [lowest]) as [Tile, Tile];
  const rest: Tile[][] = [
    [second, third],
    [second, 'J'],
    ['J', 'J'],
  ];
  if (second !== third) rest.push([third, 'J']);
  return rest.map((others) => [lowest, ...others]);
}

/** Every way to split sorted tiles into melds of three. The lowest natural tile has to go in one of them. */
export function splitIntoMelds(tiles: readonly Tile[], known = new Map<string, Group[][]>()): Group[][] {
  if (tiles.length === 0) return [[]];
  // With many jokers, the same leftover tiles come up again and again.
  const key = tiles.join();
  const found = known.get(key);
  if (found) return found;
  const [lowest] = naturals(tiles);
  if (!lowest) return [];
  const splits = [repeat(lowest, 3), ...sequencesWith(lowest)].flatMap((faces) =>
    waysToHold(faces, lowest)
      .filter((held) => holdsAll(tiles, held))
      .flatMap((held) => {
        const rests = splitIntoMelds(without(tiles, held), known);
        const meld = rests.length > 0 && makeGroup(faces, held);
        return meld ? rests.map((rest) => [meld, ...rest]) : [];
      }),
  );
  known.set(key, splits);
  return splits;
}

export function readingsOf(hand: Hand): Reading[] {
  if (hand.loose.length !== looseNeeded(hand)) return [];
  const loose = sortTiles(hand.loose);
  const known = new Map<string, Group[][]>();
  const looseReadings = [...new Set(naturals(loose))]
    .filter((tile) => countOf(loose, tile) >= 2)
    .flatMap((tile) => {
      const pair = makeGroup([tile, tile], [tile, tile]);
      return splitIntoMelds(without(loose, pair.tiles), known).map((melds) => [...melds, pair]);
    });
  return hand.declared.reduceRight(
    (rests, { tiles, exposed, faces }) =>
      (faces ? [makeGroup(faces, tiles, exposed)] : meldsFrom(tiles, exposed)).flatMap((meld) =>
        rests.map((rest) => [meld, ...rest]),
      ),
    looseReadings,
  );
}
