import { hash } from '#engine/hash.ts';
import type { RuleRecord } from '#teaching/rulings/record.ts';

/** What the page shows for one thing found. */
export interface SearchResult {
  /** A ruling's or a tool's id, or `term:` or `lesson:` and a name. */
  id: string;
  /** Without the site's base path. */
  path: string;
  /** For a ruling, its statement. */
  title: string;
  text?: string;
  label: string;
  /** Said beside the label when a ruling is less than firm. */
  caveat?: string;
  /** The first of a ruling's sources. */
  source?: string;
  group: 'modern' | 'classic' | 'history' | 'term' | 'lesson' | 'tool';
  setting?: RuleRecord['setting'];
  /** The guide that settles the cases around this ruling. */
  guide?: { path: string; title: string };
}

/** Two records that are never shown. They compete with the rest, so that search can tell when it has no answer. */
export const OFF_TOPIC = 'off-topic';
export const NO_RULING = 'no-ruling';

/** One record of the index, less its clues, which Pagefind holds. */
export interface Listing {
  id: string;
  result?: SearchResult;
  /** A record lists its clues strongest first. These are the places in that list at which the weight drops a step. */
  steps: number[];
}

/** What the query layer knows of the whole index. */
export interface Catalog {
  /** The words that search knows, commonest first. */
  words: string[];
  /** By Pagefind's id. */
  listings: Record<string, Listing>;
}

export const WEIGHT_STEP = 0.25;

export const weightAt = (place: number, { steps }: Listing): number =>
  WEIGHT_STEP * steps.reduce((count, end) => count + Number(place < end), 0);

/** Pagefind splits at spaces and also matches the start of a word. So it holds each clue as a code of one length. */
export const indexWordOf = (clue: string): string =>
  ((hash(clue) >>> 0) % 26 ** 5).toString(26).padStart(5, '0');

/** Words spread through the codes, closer than Pagefind's parts are. Finding them all shows that every part has loaded. */
export const PROBES = [...'147adgjmp'].map((first) => `${first}zzzz`);

export const INDEX_FOLDER = 'pagefind/';
export const CATALOG_FILE = 'catalog.json';
/** Lists the files that a first search fetches. */
export const PARTS_FILE = 'parts.json';
