import type { RuleRecord } from '../teaching/rule-record.ts';

/** What the page shows for one thing found. */
export interface SearchResult {
  /** A rule's id, or `term:`, `lesson:` or `tool:` and a name. */
  id: string;
  /** Without the site's base path. */
  path: string;
  title: string;
  answer: string;
  label: string;
  /** Said beside the label when a ruling is less than firm. */
  caveat?: string;
  /** The first of a ruling's sources. */
  source?: string;
  group: 'modern' | 'advice' | 'classic' | 'history' | 'term' | 'lesson' | 'tool';
  setting?: RuleRecord['setting'];
}

/** One record of the index, in words. */
export interface Entry extends SearchResult {
  asks: string[];
  detail?: string;
}

/** What the query layer knows of the whole index. */
export interface Lexicon {
  /** Every word in the records and the vocabulary, commonest first. */
  words: string[];
  /** Each term's inverse document frequency: the fewer records have it, the more it tells. */
  rarity: Record<string, number>;
}

export const INDEX_FOLDER = 'pagefind/';
export const LEXICON_FILE = 'lexicon.json';
/** Lists the files that Pagefind will fetch. */
export const PARTS_FILE = 'parts.json';
/** In a Pagefind record's content, this ends each way of asking. The answer's terms come last. */
export const PHRASING_END = ' . ';
