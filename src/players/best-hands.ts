import type { CardLine } from '#engine/card/card.ts';
import { currentRating } from './coach.ts';
import { prospectsIn, type Prospect } from './odds/prospects.ts';
import type { LiveView } from './rating.ts';

/** The hand that the player is likeliest to finish, which need not be the nearest. */
export const bestHand = (view: LiveView, pinned?: CardLine): Prospect | undefined =>
  prospectsIn(currentRating(view, pinned), 1)[0];

/** The line that the coach should follow: the pinned one, for as long as it can be made. */
export function lineToFollow(view: LiveView, id?: string): CardLine | undefined {
  const line = view.card.find((each) => each.id === id);
  return line && bestHand(view, line) ? line : undefined;
}
