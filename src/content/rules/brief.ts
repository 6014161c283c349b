import { caveatOf, labelOf } from '../labels.ts';
import { rulePath, RULES, type RuleId } from './index.ts';

export interface Brief {
  question: string;
  answer: string;
  label: string;
  caveat?: string;
  path: string;
}

export type Briefs = Partial<Record<RuleId, Brief>>;

/** What an island needs to show these rules. It travels as props, so the full records stay off the wire. */
export function briefsOf(ids: Iterable<RuleId>): Briefs {
  const brief = (id: RuleId): Brief => {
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
  return Object.fromEntries([...ids].map((id) => [id, brief(id)]));
}
