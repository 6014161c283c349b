import { caveatOf, labelOf } from './labels.ts';
import { rulePath, type RuleId, type RuleRecord } from './rule-record.ts';

/** What an island needs to show a rule. It travels as props, so the full records stay off the wire. */
export interface ShortRule {
  question: string;
  answer: string;
  remedy?: string;
  label: string;
  caveat?: string;
  path: string;
}

export type ShortRules = Partial<Record<RuleId, ShortRule>>;

export function shorten(rule: RuleRecord): ShortRule {
  const caveat = caveatOf(rule);
  return {
    question: rule.question,
    answer: rule.answer,
    label: labelOf(rule),
    path: rulePath(rule),
    ...(rule.remedy && { remedy: rule.remedy }),
    ...(caveat && { caveat }),
  };
}
