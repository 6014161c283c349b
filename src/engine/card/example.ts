import { takesJokers } from '../jokers.ts';
import { copiesInSet, countOf, type Tile } from '../tiles.ts';

/** A hand as tiles that one set can supply: jokers stand in where the set runs out, and once in the first few groups. */
export function exampleOf(hand: Tile[][], groupsWithAJoker = 0): Tile[][] {
  // Singles and pairs have first claim on the natural tiles.
  const taken = hand.filter((group) => !takesJokers(group)).flat();
  const wildGroups = hand.filter(takesJokers);

  function fill(group: Tile[]): Tile[] {
    const showsAJoker = wildGroups.indexOf(group) < groupsWithAJoker;
    return group.map((tile, place) => {
      const isUsedUp = countOf(taken, tile) === copiesInSet(tile);
      if (isUsedUp || (showsAJoker && place === group.length - 1)) return 'J';
      taken.push(tile);
      return tile;
    });
  }

  return hand.map((group) => (takesJokers(group) ? fill(group) : group));
}
