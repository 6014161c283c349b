// The hands behind a rating, as a person would name them.
import type { CardLine } from '../../engine/card/card.ts';
import { matchHand, matchLine, type Match, type Showing, type Target } from '../../engine/card/matcher.ts';
import { naturals, without, type Tile } from '../../engine/tiles.ts';
import { unusedBy } from '../nearest.ts';
import type { Outlook } from './outlook.ts';

export interface Prospect extends Match {
  /** The choice of suits and numbers that is meant. */
  hand: Target;
  promise: number;
}

/** An outlook, and the tiles that she gives up in it. */
export interface Kept {
  outlook: Outlook;
  gives: readonly Tile[];
}

function heldIn({ outlook: { position }, gives }: Kept): [Tile[], Showing] {
  const { rack, exposed, faceUp } = position;
  return [without(rack, gives), { exposed, seen: without(faceUp, naturals(exposed.flat())) }];
}

export const matchIn = (kept: Kept, hand: Target): Match =>
  matchHand(hand.line as CardLine, hand, ...heldIn(kept));

/** A line in its nearest suits and numbers, which need not be those that promise most. */
export const nearestIn = (kept: Kept, line: CardLine): Match => matchLine(line, ...heldIn(kept));

/** The most promising hands, best first, and no line twice. */
export function prospectsIn(kept: Kept, most: number): Prospect[] {
  const { hands } = kept.outlook;
  const promises = kept.outlook.promises(kept.gives);
  const ranked = [...hands.keys()]
    .filter((at) => promises[at]! > 0)
    .sort((a, b) => promises[b]! - promises[a]!);
  const prospects: Prospect[] = [];
  for (const at of ranked) {
    const hand = hands[at]!;
    if (prospects.length === most) break;
    if (prospects.every(({ line }) => line !== hand.line))
      prospects.push({ ...matchIn(kept, hand), hand, promise: promises[at]! });
  }
  return prospects;
}

/** The natural tiles on her rack, before any go, that a hand has no place for. */
export function spareIn(kept: Kept, hand = prospectsIn(kept, 1)[0]?.hand): Tile[] {
  const { rack, exposed } = kept.outlook.position;
  return unusedBy(hand && matchIn({ ...kept, gives: [] }, hand), rack, exposed);
}
