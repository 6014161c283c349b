import type { BrokenRule } from '../broken-rules.ts';
import { completesALine, openHands } from '../card/tally.ts';
import { LARGEST_SET, meldsFrom } from '../classic/melds.ts';
import type { MoveOf } from '../game.ts';
import { allAlike, fullSet, naturals } from '../tiles.ts';
import type { VariantRules } from '../variants.ts';
import type { AnswerView } from '../view.ts';
import { tilesIn } from './board.ts';
import { MODERN_TURNS } from './claims.ts';
import { afterCalling, holdingOf, type Holding } from './holding.ts';

function callFault(view: AnswerView, move: MoveOf<'call'>): BrokenRule | null {
  const group = [view.discard, ...move.tiles];
  if (move.run) return 'call-for-run';
  if (!allAlike(naturals(group))) return meldsFrom(group).length > 0 ? 'call-for-run' : 'call-for-what';
  if (group.length === 2) return 'call-for-pair';
  if (group.length < 2 || group.length > LARGEST_SET) return 'call-for-what';
  // Nobody here plays on with a dead hand, so the call that would kill it is refused.
  const { exposures } = afterCalling(holdingOf(view), view.discard, move);
  return openHands(view.card, tilesIn(exposures)).targets.length > 0 ? null : 'dead-hand-causes';
}

const isComplete = ({ card, rack, exposures }: Holding): boolean =>
  completesALine(card, rack, tilesIn(exposures));

export const MODERN: VariantRules = {
  set: fullSet,
  turns: MODERN_TURNS,
  deadWall: 0,
  replacementsFor: () => 0,
  callFault,
  setFault: () => 'exposure-only-from-calls',
  isComplete,
  winFault: (finish) => (isComplete(finish) ? null : 'card-match-exactly'),
};
