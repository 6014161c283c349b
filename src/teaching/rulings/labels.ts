import type { RuleRecord, RulingKind, Standing } from './record.ts';

const KIND_LABELS: Record<RulingKind, string> = {
  rule: 'Rule',
  'table-rule': 'Table rule',
  advice: 'Advice',
};

/** The words on a ruling's label: Rule, Table rule, Advice, Classic rule or History. */
export function labelOf({ kind, game, page }: Pick<RuleRecord, 'kind' | 'game' | 'page'>): string {
  if (page === '/history/') return 'History';
  return game === 'classic' ? `Classic ${KIND_LABELS[kind].toLowerCase()}` : KIND_LABELS[kind];
}

/** `flagged` standings are shown beside the label. The others wait with the sources. */
export const STANDINGS: Record<Standing, { words: string; flagged: boolean }> = {
  league: { words: 'League cited', flagged: false },
  taught: { words: 'Teachers say so', flagged: false },
  described: { words: 'From published accounts', flagged: false },
  inferred: { words: 'Follows from another rule', flagged: true },
  unruled: { words: 'Not a League ruling', flagged: true },
  disputed: { words: 'Teachers disagree', flagged: true },
  'site-choice': { words: 'This site’s choice', flagged: true },
};

/** The warning that goes wherever a less than firm ruling is shown. */
export const caveatOf = ({ standing }: Pick<RuleRecord, 'standing'>): string | undefined =>
  STANDINGS[standing].flagged ? STANDINGS[standing].words : undefined;
