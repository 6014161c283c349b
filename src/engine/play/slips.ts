import type { BrokenRule } from '../broken-rules.ts';
import { rankCard } from '../card/matcher.ts';
import { judgeFinish } from '../classic/play.ts';
import type { Move, MoveOf } from '../game.ts';
import { legalMoves } from '../legal-moves.ts';
import { faultIn } from '../referee.ts';
import type { AnswerView, SeatView } from '../view.ts';
import { goneFor, tilesIn } from './board.ts';
import { afterCalling, holdingOf } from './holding.ts';
import { finishOf } from './judge.ts';

/** The tiles on view would prove that no line can be made. Classic has no card, and no such death. */
function leavesNoLine(view: AnswerView, call: MoveOf<'call'>): boolean {
  const { card, rack, exposures } = afterCalling(holdingOf(view), view.discard, call);
  const seen = goneFor(view);
  return card.length > 0 && rankCard(card, rack, 1, { exposed: tilesIn(exposures), seen }).length === 0;
}

/** Why a learner is stopped: the rule that the move breaks, at its most particular, or the one that would kill the hand. */
export function slipIn(view: SeatView, move: Move): BrokenRule | null {
  const fault = faultIn(view, move);
  if (fault === 'classic-win') {
    const verdict = judgeFinish(finishOf(view));
    return verdict.result === 'joker-in-pair' || verdict.result === 'all-joker-meld' ? verdict.rule : fault;
  }
  const isFatal = !fault && view.task === 'answer' && move.type === 'call' && leavesNoLine(view, move);
  return isFatal ? 'dead-unwinnable' : fault;
}

export const soundCalls = (view: SeatView): MoveOf<'call'>[] =>
  legalMoves(view, 'call').filter((call) => !slipIn(view, call));
