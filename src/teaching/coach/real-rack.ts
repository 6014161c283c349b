// Advice for tiles on a real table, of which the coach knows nothing else.
import type { Card } from '#engine/card/card.ts';
import { adviceAt, type Advice } from './advice.ts';
import { viewAt, type RealRack } from './moments.ts';

/** One piece of advice, or two for the courtesy pass: how many to offer, then which. */
export function adviceOnRack(card: Card, real: RealRack): Advice[] {
  const view = viewAt(card, real);
  const advice = adviceAt(view, { isRackAlone: true });
  const { move } = advice;
  if (move.type !== 'offer' || move.count === 0 || view.phase !== 'charleston') return [advice];
  return [advice, adviceAt({ ...view, task: 'pass', passSize: move.count }, { isRackAlone: true })];
}
