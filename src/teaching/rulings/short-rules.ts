import { caveatOf, labelOf } from './labels.ts';
import { rulePath, type RuleId, type RuleRecord } from './record.ts';

/** What an island needs to show a rule. It travels as props, so the full records stay off the wire. */
export interface ShortRule extends Pick<RuleRecord, 'question' | 'verdict' | 'statement' | 'more' | 'doubt'> {
  label: string;
  caveat?: string;
  path: string;
}

export type ShortRules = Partial<Record<RuleId, ShortRule>>;

export function shorten(rule: RuleRecord): ShortRule {
  const { question, verdict, statement, more, doubt } = rule;
  const caveat = caveatOf(rule);
  return {
    question,
    statement,
    label: labelOf(rule),
    path: rulePath(rule),
    ...(verdict && { verdict }),
    ...(more && { more }),
    ...(doubt && { doubt }),
    ...(caveat && { caveat }),
  };
}
