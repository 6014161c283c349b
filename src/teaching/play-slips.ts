import type { BrokenRule } from '../engine/broken-rules.ts';
import { judgeFinish } from '../engine/classic/play.ts';
import { tilesIn } from '../engine/play/board.ts';
import { finishOf } from '../engine/play/judge.ts';
import type { SeatView } from '../engine/view.ts';
import { verdictOn } from './rack-verdict.ts';
import type { RuleId } from './rule-record.ts';

const DEAD = 'At a real table your hand would be dead, and you would still pay the winner.';
const NO_MELD = 'Those tiles are not a meld, so they cannot go on the table.';

const COSTS: Partial<Record<BrokenRule, string>> = {
  'discard-without-drawing': `You would be a tile short. ${DEAD}`,
  'joker-exchange-when': `You have not drawn yet. ${DEAD}`,
  'call-for-what': `Those tiles are not three or more alike. ${DEAD}`,
  'call-for-pair': `That would expose a pair. ${DEAD}`,
  'call-for-run': `That would expose a run. ${DEAD}`,
  'joker-discarded': 'That joker is out of the game.',
  'dead-hand-causes': `No line that may be exposed would fit what you had showing. ${DEAD}`,
  'dead-unwinnable': `Every line that would fit needs tiles that are already on the table. ${DEAD}`,
  'classic-turn-steps': 'You have not drawn yet.',
  'classic-claim': NO_MELD,
  'classic-sets': NO_MELD,
  'classic-joker-discarded': 'That joker is out of the game.',
  'classic-replacement-tiles': 'The wall may not have enough tiles left for the replacements.',
  'classic-win': 'Your tiles do not make four melds and a pair, so nothing would be paid.',
  'classic-joker-pair': 'Your pair would need a joker, so nothing would be paid.',
  'classic-natural-tile': 'One meld would be all jokers, so nothing would be paid.',
};

/** What a move would have cost her, and the ruling to show with it. */
export function costOf(view: SeatView, rule: BrokenRule): { words: string; rule: RuleId } {
  if (rule === 'card-match-exactly') {
    const { card, rack, exposures } = finishOf(view);
    const verdict = verdictOn(card, { rack, exposed: tilesIn(exposures) });
    const cost = 'Nothing would be paid, and showing your tiles would make your hand dead.';
    return { words: `${verdict.sentences.join(' ')} ${cost}`, rule: verdict.rule ?? rule };
  }
  const verdict = rule === 'classic-minimum' && judgeFinish(finishOf(view));
  if (verdict && 'score' in verdict)
    return {
      words: `The tiles fit, but they score only ${verdict.score.total}, so nothing would be paid.`,
      rule,
    };
  return { words: COSTS[rule] ?? 'The others would stop you.', rule };
}
