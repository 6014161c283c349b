import type { CardLine } from '#engine/card/card.ts';
import { matchLine, type Match } from '#engine/card/matcher.ts';
import { goneFor, tilesIn } from '#engine/play/board.ts';
import type { SeatView } from '#engine/view.ts';
import { currentRating } from './coach.ts';
import { aimsIn, type Aim } from './odds/prospects.ts';
import type { LiveView } from './rating.ts';

export const BEST_HANDS = 3;

/** The hands that the player is likeliest to finish, which need not be the nearest. */
export const bestHands = (view: SeatView, most: number, pinned?: CardLine): Aim[] =>
  view.phase === 'over' ? [] : aimsIn(currentRating(view, pinned), most);

/** The same, led by the line that the coach has named. It weighs the hand after its move, and may put another first. */
export function bestHandsLedBy(view: SeatView, most: number, leadId?: string): Aim[] {
  const best = bestHands(view, most);
  const line = view.card.find(({ id }) => id === leadId);
  const lead = line && line !== best[0]?.line ? bestHands(view, 1, line) : [];
  return [...lead, ...best.filter((hand) => hand.line !== lead[0]?.line)].slice(0, most);
}

/** The pinned line, in the suits and numbers that promise most. Its distance is Infinity if it cannot be made. */
export function pinnedMatch(view: SeatView, id?: string): Match | undefined {
  const line = view.card.find((each) => each.id === id);
  if (!line) return undefined;
  const showing = { exposed: tilesIn(view.board.exposures[view.seat]), seen: goneFor(view) };
  return bestHands(view, 1, line)[0] ?? matchLine(line, view.rack, showing);
}

/** The line that the coach should follow: the pinned one, for as long as it can be made. */
export function lineToFollow(view: LiveView, id?: string): CardLine | undefined {
  const line = view.card.find((each) => each.id === id);
  return line && bestHands(view, 1, line).length > 0 ? line : undefined;
}
