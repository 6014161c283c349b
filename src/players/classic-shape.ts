// How near a Classic rack is to four melds and a pair.
import { MELDS_IN_A_HAND } from '#engine/classic/hand.ts';
import { itemAt } from '#engine/item-at.ts';
import {
  countKinds,
  countOf,
  DRAGONS,
  kindOf,
  numberTile,
  RANKS,
  SUITS,
  WINDS,
  type Tile,
} from '#engine/tiles.ts';

const PAIR_STATES = 3;
const SLOTS = (MELDS_IN_A_HAND + 1) * PAIR_STATES;
const NEVER = -99;

/** At `melds * 3 + held`: the most natural tiles that so many melds can take, while `held` others go to the pair. */
type Uses = readonly number[];

const NO_TILES: Uses = Array.from({ length: SLOTS }, (_, slot) => (slot % PAIR_STATES === 0 ? 0 : NEVER));

/** Which tiles, counted up from the lowest, a meld may take with it. */
const SET_TAKINGS = [[0], [0, 0], [0, 0, 0]];
const SEQUENCE_TAKINGS = [[0], [0, 1], [0, 2], [0, 1, 2]];
const TAKINGS = {
  any: [...SET_TAKINGS, ...SEQUENCE_TAKINGS.slice(1)],
  sequences: SEQUENCE_TAKINGS,
  sets: SET_TAKINGS,
  none: [],
};

/** The kinds of meld that a hand may be built from. */
type Melds = keyof typeof TAKINGS;

const KNOWN: Partial<Record<Melds, Map<number, Uses>>> = {};

/** `counts` is one suit, by rank. Its lowest tile is left out, or starts a meld or the pair. */
function usesOf(counts: number[], melds: Melds): Uses {
  const lowest = counts.findIndex((count) => count > 0);
  if (lowest < 0) return NO_TILES;
  const known = (KNOWN[melds] ??= new Map<number, Uses>());
  const key = counts.reduce((digits, count) => digits * 5 + count);
  const found = known.get(key);
  if (found) return found;

  const best = [...NO_TILES];
  function consider(taking: number[], newMelds: number, pairTiles: number): void {
    const left = [...counts];
    if (!taking.every((step) => left[lowest + step]!-- > 0)) return;
    usesOf(left, melds).forEach((used, slot) => {
      const to = slot + newMelds * PAIR_STATES + pairTiles;
      if (to < SLOTS && (pairTiles === 0 || slot % PAIR_STATES === 0))
        best[to] = Math.max(itemAt(best, to), used + newMelds * taking.length);
    });
  }
  consider([0], 0, 0);
  consider([0], 0, 1);
  consider([0, 0], 0, 2);
  for (const taking of TAKINGS[melds]) consider(taking, 1, 0);
  known.set(key, best);
  return best;
}

function together(some: Uses, others: Uses): Uses {
  const best = [...NO_TILES];
  for (let first = 0; first < SLOTS; first++)
    for (let second = 0; first + second < SLOTS; second++)
      if (first % PAIR_STATES === 0 || second % PAIR_STATES === 0)
        best[first + second] = Math.max(best[first + second]!, some[first]! + others[second]!);
  return best;
}

const SUIT_KINDS = SUITS.map((suit) => RANKS.map((rank) => kindOf(numberTile(rank, suit))));
const HONORS = [...WINDS, ...DRAGONS].map(kindOf);

/** How many more tiles a rack needs, beside `declared` melds. Jokers fill melds, but never a whole one, nor the pair. */
export function tilesToGo(rack: readonly Tile[], declared: number, melds: Melds = 'any'): number {
  const counts = countKinds(rack);
  const counted = (kinds: number[]): number[] => kinds.map((kind) => itemAt(counts, kind));
  const uses = SUIT_KINDS.map((kinds) => usesOf(counted(kinds), melds)).reduce(
    together,
    usesOf(counted(HONORS), melds === 'sequences' ? 'none' : 'sets'),
  );
  const toMake = MELDS_IN_A_HAND - declared;
  const jokers = countOf(rack, 'J');
  const needs = [0, 1, 2].map((held) => {
    const used = itemAt(uses, toMake * PAIR_STATES + held);
    return 2 - held + Math.max(0, toMake - used, toMake * 3 - used - jokers);
  });
  return Math.min(...needs);
}
