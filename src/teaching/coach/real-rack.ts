// Advice for tiles on a real table, of which the coach knows nothing else.
import type { Card } from '#engine/card/card.ts';
import type { Holding } from '#engine/card/typed/rack.ts';
import { AFTER_STOP, PASS_SIZE, PASSES } from '#engine/charleston/passes.ts';
import { emptyBoard, setOf } from '#engine/play/board.ts';
import type { BlindRule } from '#engine/table-rules.ts';
import { isTile } from '#engine/tiles.ts';
import type { LiveView } from '#players/rating.ts';
import { adviceAt, type Advice } from './advice.ts';
import type { Moment } from './moments.ts';

export interface RealRack extends Holding {
  moment: Moment;
  blindRule: BlindRule;
}

/** A few turns into the play. */
const WALL = 70;

function viewAt(card: Card, { rack, exposed, moment, blindRule }: RealRack): LiveView {
  const board = emptyBoard();
  board.exposures.E = exposed.map((tiles) => setOf(tiles, true));
  const common = {
    ...({ variant: 'modern', seat: 'E' } as const),
    ...{ card, rack, board, fresh: [], wall: WALL, hidden: WALL },
    ...{ stoppedBy: null, allBlindOn: null, offer: null, partnerOffer: null },
  };
  const play = { ...common, phase: 'play' as const, news: [] };
  if (isTile(moment))
    return { ...play, board: { ...board, discards: [moment] }, turn: 'W', task: 'answer', discard: moment };
  if (moment === 'discard')
    return { ...play, turn: 'E', task: 'discard', arrival: { by: 'wall', tile: null, discarder: null } };
  return {
    ...{ ...common, blindRule, passSize: PASS_SIZE, arrived: 0, held: 0 },
    phase: 'charleston',
    task: moment === 'stop' ? 'decide' : moment === 'courtesy' ? 'offer' : 'pass',
    pass: PASSES.find(({ id }) => id === moment) ?? AFTER_STOP,
    progress: 'untouched',
  };
}

/** One piece of advice, or two for the courtesy pass: how many to offer, then which. */
export function adviceOnRack(card: Card, real: RealRack): Advice[] {
  const view = viewAt(card, real);
  const advice = adviceAt(view, { isRackAlone: true });
  const { move } = advice;
  if (move.type !== 'offer' || move.count === 0 || view.phase !== 'charleston') return [advice];
  return [advice, adviceAt({ ...view, task: 'pass', passSize: move.count }, { isRackAlone: true })];
}
