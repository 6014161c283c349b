// Looks back over her own turns, with only what she could see at each.
import type { Turn } from '../../engine/game-log.ts';
import type { Move } from '../../engine/game.ts';
import type { Level } from '../../engine/levels.ts';
import { tileName } from '../../engine/tiles.ts';
import type { SeatView } from '../../engine/view.ts';
import { rate } from '../../players/coach.ts';
import { chanceOf, FEWEST_LINES_FOR_A_CHANCE } from '../../players/odds/calibration.ts';
import type { LiveView } from '../../players/rating.ts';
import { usefulCalls } from '../play-advice.ts';
import { adviceFor } from './advice.ts';
import { remarkOn, type Remark } from './remark.ts';

export interface Looking {
  turns: Turn[];
  pinned?: string;
  opponents: Level;
}

export interface Point {
  /** Its place among her turns. */
  turn: number;
  when: string;
  isPass: boolean;
  /** After her move, in hundredths. */
  chance: number;
}

export interface Decision extends Remark {
  turn: number;
  when: string;
}

export interface Review {
  points: Point[];
  /** The chances are measured ones, and not only higher and lower. */
  hasFigures: boolean;
  /** The costliest, in the order that they were made. */
  decisions: Decision[];
  /** For each of her passes, by turn, the coach's own and whether hers was about as good. */
  passes: Record<number, { move: Move; isAsGood?: boolean }>;
}

const MOST_DECISIONS = 3;

function whenOf(view: LiveView): string {
  if (view.phase === 'play')
    return `${view.task === 'answer' ? `The discarded ${tileName(view.discard)}` : 'Your turn'}, with ${view.wall} in the wall`;
  if (view.task === 'decide') return 'Stop or go on';
  return view.task === 'offer' ? 'Your courtesy offer' : view.pass.name;
}

/** The table lets some discards go for her, and those were not her choice. */
function wasHers(view: SeatView, move: Move, pinned?: string): boolean {
  if (move.type !== 'let-go') return move.type !== 'draw';
  return usefulCalls(view, pinned).length > 0 || adviceFor(view)?.move.type === 'mahjong';
}

export function reviewOf({ turns, pinned, opponents }: Looking): Review {
  const review: Review = { points: [], hasFigures: false, decisions: [], passes: {} };
  turns.forEach(({ view: seen, move }, turn) => {
    if (seen.phase === 'over' || !wasHers(seen, move, pinned)) return;
    // To pass the second left is to agree to it.
    const view: LiveView =
      seen.phase === 'charleston' && move.type === 'pass' ? { ...seen, task: 'pass' } : seen;
    const [when, remark] = [whenOf(view), remarkOn(view, move, pinned)];
    const isModern = view.variant === 'modern';
    if (remark) review.decisions.push({ ...remark, turn, when });
    if (move.type === 'pass')
      review.passes[turn] = {
        move: adviceFor(view, { pinned })!.move,
        isAsGood: isModern ? !remark : undefined,
      };
    if (isModern && (move.type === 'pass' || move.type === 'discard'))
      review.points.push({
        turn,
        when,
        isPass: move.type === 'pass',
        chance: chanceOf(rate(view, move), opponents),
      });
    review.hasFigures = view.card.length >= FEWEST_LINES_FOR_A_CHANCE;
  });
  const costliest = review.decisions.toSorted((a, b) => b.loss - a.loss).slice(0, MOST_DECISIONS);
  return { ...review, decisions: review.decisions.filter((each) => costliest.includes(each)) };
}
