import { caveatOf, labelOf } from './labels.ts';
import { rulePath, RULES, type RuleId } from '../content/rules/index.ts';

export interface ShortRule {
  question: string;
  answer: string;
  label: string;
  caveat?: string;
  path: string;
}

export type ShortRules = Partial<Record<RuleId, ShortRule>>;

/** What an island needs to show these rules. It travels as props, so the full records stay off the wire. */
export function shortRulesOf(ids: Iterable<RuleId>): ShortRules {
  const shorten = (id: RuleId): ShortRule => {
    const rule = RULES[id];
    const caveat = caveatOf(rule);
    return {
      question: rule.question,
      answer: rule.answer,
      label: labelOf(rule),
      path: rulePath(id),
      ...(caveat && { caveat }),
    };
  };
  return Object.fromEntries([...ids].map((id) => [id, shorten(id)]));
}
