// A hand is one line in one choice of suits and numbers. Its key lets the coach remember it from move to move.
import type { CardLine } from '#engine/card/card.ts';
import {
  isPossible,
  matchHand,
  matchLine,
  targetsBeside,
  type Match,
  type Target,
} from '#engine/card/matcher.ts';
import { goneFor, tilesIn } from '#engine/play/board.ts';
import type { SeatView } from '#engine/view.ts';

export const keyOfTarget = ({ line, groups }: Target): string =>
  `${(line as CardLine).id} ${groups.flat().join('')}`;

export const keyOfMatch = ({ line, slots }: Match): string =>
  `${line.id} ${slots.flatMap((group) => group.map(({ tile }) => tile)).join('')}`;

/** How the player's tiles stand with that hand now. Undefined once an exposure has ruled it out. */
export function handOfKey(view: SeatView, key = ''): Match | undefined {
  const line = view.card.find(({ id }) => key.startsWith(`${id} `));
  const exposed = tilesIn(view.board.exposures[view.seat]);
  const target = line && targetsBeside(line, exposed).find((each) => keyOfTarget(each) === key);
  if (!target) return undefined;
  const showing = { exposed, seen: goneFor(view) };
  const match = matchHand(line, target, view.rack, showing);
  return isPossible(target, showing) ? match : { ...match, distance: Infinity };
}

/** The hand to picture over the rack: the coach's, unless the player has pinned another line. */
export function handToShow(view: SeatView, key?: string, pinned?: string): Match | undefined {
  const [hand, line] = [handOfKey(view, key), view.card.find(({ id }) => id === pinned)];
  if (!line || hand?.line === line) return hand;
  const exposed = tilesIn(view.board.exposures[view.seat]);
  return matchLine(line, view.rack, { exposed, seen: goneFor(view) });
}
