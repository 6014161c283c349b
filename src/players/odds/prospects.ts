// The hands behind a rating, as a person would name them.
import type { Card, CardLine } from '#engine/card/card.ts';
import {
  matchHand,
  matchLine,
  nearestMatches,
  rankCard,
  type Match,
  type Showing,
  type Target,
} from '#engine/card/matcher.ts';
import { itemAt } from '#engine/item-at.ts';
import { naturals, without, type Tile } from '#engine/tiles.ts';
import { unusedBy } from '../nearest.ts';
import type { Outlook } from './outlook.ts';

export interface Prospect extends Match {
  /** The choice of suits and numbers that is meant. */
  hand: Target;
  /** How likely it is to be finished, beside the other hands. See network.ts. */
  promise: number;
}

/** What a player keeps: the rack of an outlook, less the tiles given up. */
export interface Kept {
  outlook: Outlook;
  gives: readonly Tile[];
}

function heldIn({ outlook: { position }, gives }: Kept): [Tile[], Showing] {
  const { rack, exposed, faceUp, moment } = position;
  const thrown = 'wall' in moment ? naturals(gives) : [];
  return [without(rack, gives), { exposed, seen: [...without(faceUp, naturals(exposed.flat())), ...thrown] }];
}

/** For counting only: the player's tiles with one more, which comes from the wall or from the discards. */
export function withTile({ outlook, gives }: Kept, tile: Tile, from: 'wall' | 'discards'): Kept {
  const { rack, faceUp } = outlook.position;
  const left = from === 'wall' ? faceUp : without(faceUp, [tile]);
  const position = { ...outlook.position, rack: [...rack, tile], faceUp: left };
  return { outlook: { ...outlook, position }, gives };
}

export const matchIn = (kept: Kept, hand: Target): Match =>
  matchHand(hand.line as CardLine, hand, ...heldIn(kept));

/** A line in its nearest suits and numbers, which need not be those that promise most. */
export const nearestIn = (kept: Kept, line: CardLine): Match => matchLine(line, ...heldIn(kept));

/** Every choice of suits and numbers that is as near as that. */
export const allNearestIn = (kept: Kept, line: CardLine): Match[] => nearestMatches(line, ...heldIn(kept));

/** The nearest line on the whole card. */
export function nearestOnCard(kept: Kept, card: Card): Match | undefined {
  const [rack, showing] = heldIn(kept);
  return rankCard(card, rack, 1, showing)[0];
}

export function handsByPromise({ outlook, gives }: Kept): Pick<Prospect, 'hand' | 'promise'>[] {
  const promises = outlook.promises(gives);
  return outlook.hands
    .map((hand, at) => ({ hand, promise: itemAt(promises, at) }))
    .filter(({ promise }) => promise > 0)
    .sort((a, b) => b.promise - a.promise);
}

/** The most promising hands, best first, and no line twice. */
export function prospectsIn(kept: Kept, most: number): Prospect[] {
  const prospects: Prospect[] = [];
  for (const { hand, promise } of handsByPromise(kept)) {
    if (prospects.length === most) break;
    if (prospects.every(({ line }) => line !== hand.line))
      prospects.push({ ...matchIn(kept, hand), hand, promise });
  }
  return prospects;
}

/** The natural tiles on the player's rack, before any go, that a hand has no place for. */
export function spareIn(kept: Kept, hand = prospectsIn(kept, 1)[0]?.hand): Tile[] {
  const { rack, exposed } = kept.outlook.position;
  return unusedBy(hand && matchIn({ ...kept, gives: [] }, hand), rack, exposed);
}
