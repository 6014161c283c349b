import type { SourceName } from '../sources.ts';

export type Kind = 'rule' | 'table-rule' | 'advice';
export type GameName = 'modern' | 'classic';

/** How firm a ruling is. The page says so in words. */
export type Standing =
  | 'league' // A linked page quotes or cites the League.
  | 'taught' // Teachers say so, without citing the League.
  | 'inferred' // It follows from another rule.
  | 'unruled' // No League ruling was found: it is what tables usually do.
  | 'disputed' // Teachers disagree.
  | 'described' // Classic or history: as published accounts give it.
  | 'site-choice'; // Classic: this site fills a gap in those accounts.

export interface Example {
  /** Hand notation, with `|` between groups: `2B 2B J | F F`. */
  tiles: string;
  note: string;
  /** What tests ask the engine about the tiles, and the answer it must give. Leave out for a plain picture. */
  check?: { as: 'pass' | 'group' | 'classic-group' | 'classic-win'; legal: boolean };
}

export interface RuleRecord {
  question: string;
  /** One or two sentences that stand alone, "Yes" or "No" first where the question allows. */
  answer: string;
  detail?: string;
  kind: Kind;
  standing: Standing;
  sources: SourceName[];
  /** Other ways a player might ask. Search reads these; no page shows them. */
  asks: string[];
  examples?: Example[];
  /** The setting on /table-rules/ that this ruling depends on. */
  setting?: 'blind' | 'emptySeat' | 'mush';
}

export interface PlacedRule extends RuleRecord {
  game: GameName;
  /** The page that carries the rule's anchor. */
  page: string;
}

/** Gives records their page. Each key is a permanent id: the anchor, and the name progress is saved under. */
export function rulesOn<Id extends string>(
  page: string,
  game: GameName,
  records: Record<Id, RuleRecord>,
): Record<Id, PlacedRule> {
  const placed = Object.entries<RuleRecord>(records).map(([id, record]) => [id, { ...record, page, game }]);
  return Object.fromEntries(placed) as Record<Id, PlacedRule>;
}
