// Which hand the coach talks about. Its moves weigh the whole card, but a learner can follow only one hand at a time.
import { allowsJokers } from '#engine/card/hands.ts';
import type { Match, Target } from '#engine/card/matcher.ts';
import { itemAt } from '#engine/item-at.ts';
import { countOf, kindOf, without, type Tile } from '#engine/tiles.ts';
import {
  handsByPromise,
  matchIn,
  prospectsIn,
  spareIn,
  type Kept,
  type Prospect,
} from '#players/odds/prospects.ts';
import { keyOfTarget } from './hand-key.ts';
import { tilesFor } from './tile-words.ts';

/** The coach stays with its hand while that has this share of the best one's promise. */
const WORTH_STAYING = 0.15;
/** A hand that the move leaves whole is named before one that it sets back, if it has this share. */
const WORTH_NAMING = 0.4;
/** A hand that takes no joker is named only when it is this near. */
const WITHIN_REACH = 4;

export const isLongShot = ({ line, slots, distance }: Match): boolean =>
  distance > WITHIN_REACH && slots.every((group) => !allowsJokers(line, tilesFor(group)));

/** Those of the tiles going that count toward a hand. */
export function usefulGivenUp(kept: Kept, hand: Target): Tile[] {
  const isFurther = matchIn(kept, hand).distance > matchIn({ ...kept, gives: [] }, hand).distance;
  return isFurther ? without(kept.gives, spareIn(kept, hand)) : [];
}

/** `earlier` is the key of the hand that it named last. With `mustStay`, it keeps that hand for as long as it can be made. */
export function aimFor(kept: Kept, earlier?: string, mustStay = false): Prospect | undefined {
  const ranked = handsByPromise(kept);
  type Ranked = (typeof ranked)[number];
  const isSensible = ({ hand }: Ranked): boolean => !isLongShot(matchIn(kept, hand));
  const isWhole = ({ hand }: Ranked): boolean => usefulGivenUp(kept, hand).length === 0;
  const best = ranked.find(isSensible) ?? ranked[0];
  if (!best) return undefined;
  const fresh =
    ranked.find((each) => each.promise >= WORTH_NAMING * best.promise && isSensible(each) && isWhole(each)) ??
    best;
  const old = ranked.find(({ hand }) => keyOfTarget(hand) === earlier);
  const isWorthStaying =
    old &&
    old.promise >= WORTH_STAYING * best.promise &&
    isSensible(old) &&
    (isWhole(old) || !isWhole(fresh));
  const chosen = old && (mustStay || isWorthStaying || old.promise >= fresh.promise) ? old : fresh;
  return { ...matchIn(kept, chosen.hand), ...chosen };
}

/** How many of these kinds of tile the player has not seen. */
export const unseenOf = ({ outlook }: Kept, ...kinds: Tile[]): number =>
  kinds.reduce((sum, tile) => sum + itemAt(outlook.supply.unseen, kindOf(tile)), 0);

/** A discard can leave too few of a tile for a pair or a single. */
const isOutOfReach = (kept: Kept, { line, slots }: Match): boolean =>
  slots.some((group) => {
    const gaps = tilesFor(group.filter(({ filledBy }) => filledBy !== 'natural'));
    const isShort = gaps.some((tile) => countOf(gaps, tile) > unseenOf(kept, tile));
    return isShort && !allowsJokers(line, tilesFor(group));
  });

/** The likeliest hands on other lines. */
export const runnersUp = (kept: Kept, aim: Match | undefined, most: number): Prospect[] =>
  prospectsIn(kept, most + 4)
    .filter((other) => other.line !== aim?.line && !isLongShot(other) && !isOutOfReach(kept, other))
    .slice(0, most);
