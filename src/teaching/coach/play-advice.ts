// How far a move would leave the player from a win, by counting tiles alone, and the words for it.
import { judgeFinish } from '#engine/classic/play.ts';
import { SCORINGS } from '#engine/classic/scorings.ts';
import type { Move, MoveOf } from '#engine/game.ts';
import { goneFor } from '#engine/play/board.ts';
import { holdingOf } from '#engine/play/holding.ts';
import { finishOf } from '#engine/play/judge.ts';
import { soundCalls } from '#engine/play/slips.ts';
import type { Tile } from '#engine/tiles.ts';
import type { SeatView } from '#engine/view.ts';
import { pointsSoFar } from '#players/classic-player.ts';
import { tilesToGo } from '#players/classic-shape.ts';
import { holdingAfter, nearestHands } from '#players/nearest.ts';
import { countWord, tileCount } from '#teaching/narration/words.ts';

const NEEDS = `a win needs ${SCORINGS.classic.minimum}`;

/** The tile that an exchange leaves in another player's exposure, from which it can never come back. */
const givenAway = ({ seat }: SeatView, move?: Move): Tile[] =>
  move?.type === 'exchange' && move.owner !== seat ? [move.tile] : [];

/** How many tiles a win needs, now or after a move. Infinity when the tiles on view leave no line. */
export function toGo(view: SeatView, move?: Move): number {
  const holding = holdingAfter(view, move);
  if (view.variant === 'classic') return tilesToGo(holding.rack, holding.exposures.length);
  return nearestHands(holding, 1, [...goneFor(view), ...givenAway(view, move)])[0]?.distance ?? Infinity;
}

/** The score of a Classic hand that a call would complete, if it is too low to win and must be broken up. */
function lowScoreAfter(view: SeatView, move: Move): number | undefined {
  if (view.variant !== 'classic' || view.task !== 'answer' || move.type !== 'call') return undefined;
  if (toGo(view, move) > 0) return undefined;
  const arrival = { by: 'call', tile: view.discard, discarder: view.turn } as const;
  const verdict = judgeFinish({ ...holdingAfter(view, move), arrival });
  return verdict.result === 'under-minimum' ? verdict.score.total : undefined;
}

/** The calls that would bring a win nearer. */
export const nearerCalls = (view: SeatView): MoveOf<'call'>[] =>
  soundCalls(view).filter((call) => toGo(view, call) < toGo(view) && !lowScoreAfter(view, call));

/** What a move does to the distance from a win, which the player can check by counting. */
export function changeWords(view: SeatView, move: Move): string {
  const low = lowScoreAfter(view, move);
  if (low) return `Your hand would score only ${low}, and ${NEEDS}.`;
  const [now, then] = [toGo(view), toGo(view, move)];
  if (then === Infinity) return 'No line could be made.';
  if (then === now) return `You would still need ${tileCount(then)}.`;
  const from = now === Infinity ? '' : `, ${then < now ? 'down' : 'up'} from ${countWord(now)}`;
  return `You would need ${tileCount(then)}${from}.`;
}

/** How near a Classic hand is, in tiles and in points. Only a finished hand has its whole score. */
export function classicProgressWords(view: SeatView): string {
  const left = toGo(view);
  if (left === 0) {
    const finish = finishOf(view);
    const arrival = view.phase === 'over' && view.win ? view.win.arrival : finish.arrival;
    const verdict = judgeFinish({ ...finish, arrival });
    if (verdict.result === 'win') return `You have four melds and a pair, worth ${verdict.score.total}.`;
    if (verdict.result === 'under-minimum')
      return `You have four melds and a pair, worth only ${verdict.score.total}, and ${NEEDS}.`;
  }
  const points = pointsSoFar(holdingOf(view));
  const remedy = points < SCORINGS.classic.minimum ? ' Drawing the winner would be enough.' : '';
  return `${left} to go for four melds and a pair. ${points} points so far; ${NEEDS}.${remedy}`;
}
