import type { TableRules } from '#engine/table-rules.ts';
import { TOPICS, type Topic } from './topics.ts';

export const ROUND_LENGTH = 10;

export type RoundKind = 'mix-ups' | 'review' | Topic;

/** All that decides a round: the same plan gives the same questions. */
export interface Plan {
  code: string;
  kind: RoundKind;
  tableRules: TableRules;
  /** For a review, the rules to ask about, most pressing first. */
  rules: string[];
}

export const isRoundKind = (word: string): word is RoundKind =>
  ['mix-ups', 'review', ...Object.keys(TOPICS)].includes(word);

export const roundName = (kind: RoundKind): string =>
  kind === 'mix-ups' ? 'Mix-ups' : kind === 'review' ? 'Review' : TOPICS[kind].name;
