import type { TableRules } from '#engine/table-rules.ts';

/** Every id in src/content/rulings. The build writes this type, so an unknown id fails the type check. */
export type { RuleId } from 'content:ids';

export const KINDS = ['rule', 'table-rule', 'advice'] as const;
export const GAME_NAMES = ['modern', 'classic'] as const;
export const STANDING_NAMES = [
  'league',
  'taught',
  'inferred',
  'unruled',
  'disputed',
  'described',
  'site-choice',
] as const;

export type RulingKind = (typeof KINDS)[number];
export type GameName = (typeof GAME_NAMES)[number];
/** How firm a ruling is. */
export type Standing = (typeof STANDING_NAMES)[number];

/** What the site's code needs of a ruling. src/build/content/schemas.ts describes every field. */
export interface RuleRecord {
  id: string;
  /** The page that carries its anchor. */
  page: string;
  game: GameName;
  question: string;
  /** It answers `question` alone, so it is never shown apart from that. */
  verdict?: 'Yes' | 'No';
  /** The rule in one sentence, true however it was asked for. */
  statement: string;
  more?: string;
  /** What is uncertain about it. It goes wherever the ruling does. */
  doubt?: string;
  kind: RulingKind;
  standing: Standing;
  setting?: keyof TableRules;
}

export const rulePath = ({ page, id }: RuleRecord): string => `${page}#${id}`;

type Wording = Pick<RuleRecord, 'verdict' | 'statement' | 'more' | 'doubt'>;

/** The rule as it is told away from its question. */
export const textOf = ({ statement, more, doubt }: Wording): string =>
  [statement, more, doubt].filter(Boolean).join(' ');

/** The least that can be told of it without misleading. */
export const gistOf = ({ statement, doubt }: Wording): string => textOf({ statement, doubt });

/** The rule as it is told under its question. */
export const answerOf = (rule: Wording): string =>
  rule.verdict ? `${rule.verdict}. ${textOf(rule)}` : textOf(rule);
