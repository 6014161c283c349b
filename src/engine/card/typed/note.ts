// Reads the words in a line's parentheses. They are clauses, which combine freely.
import { NUMBER_WORDS } from '../../typed/vocabulary.ts';
import type { Clause } from './clause.ts';
import { WORDINGS } from './wordings.ts';

const SPELLINGS: [RegExp, string][] = [
  [/&/g, ' and '],
  [/\bw\b\/?/g, ' with '],
  [/#s?/g, ' number '],
  [/['’]s\b/g, ''],
  [/[^a-z0-9]+/g, ' '],
  [/\bno jokers?( allowed)?\b|\bjokerless\b|\bwithout jokers?\b/g, 'nojokers'],
  [/(\d)s\b/g, '$1'],
  [/([a-z])(\d)/g, '$1 $2'],
  [/(\d)([a-z])/g, '$1 $2'],
  [/\b(nos?|nums?|numbers)\b/g, 'number'],
  [/\b(consec\w*|cons|in a row)\b/g, 'consecutive'],
  [/\bopp\w*/g, 'opposite'],
  [/\bnon ?match\w*|\bdiff\w*|\bunlike\b/g, 'different'],
  [/\bnon ?consec\w*/g, 'apart'],
  [/\b(match\w*|corresponding)\b/g, 'match'],
  [/\bcracks?\b/g, 'crak'],
  [/\bds\b/g, 'dragon'],
  [/\b(may|must|can) be\b/g, ' '],
  [/\b(suit|dragon|wind|single|pair|pung|kong|quint|sextet|bam|crak|dot|odd|even|run)s\b/g, '$1'],
  ...[...NUMBER_WORDS].map(([word, digit]): [RegExp, string] => [new RegExp(`\\b${word}\\b`, 'g'), digit]),
];

const PATTERNS = WORDINGS.map(([pattern, make]) => ({ pattern: new RegExp(`\\b(?:${pattern})\\b`), make }));

interface Stretch {
  /** In the order written. */
  clauses: Clause[];
  /** No word of it is left over. */
  isWhole: boolean;
}

/** Reads one stretch between commas. */
export function clausesIn(part: string): Stretch {
  let text = SPELLINGS.reduce(
    (so, [pattern, word]) => so.replace(pattern, word).replace(/ +/g, ' '),
    part.toLowerCase(),
  );
  const found: { at: number; clause: Clause }[] = [];
  for (const { pattern, make } of PATTERNS) {
    for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
      found.push({ at: match.index, clause: make(...match.slice(1)) });
      text = text.replace(pattern, (words) => '_'.repeat(words.length));
    }
  }
  const isUsedUp = text.split(/[ _]+/).every((word) => ['', 'and', 'with', 'only'].includes(word));
  return {
    clauses: found.sort((a, b) => a.at - b.at).map(({ clause }) => clause),
    isWhole: isUsedUp && (found.length > 0 || !/[\p{L}\p{N}]/u.test(part)),
  };
}

export interface Note {
  clauses: Clause[];
  /** As they were typed. */
  unknown: string[];
}

/** A comma within a list, as in "3, 6 or 9", parts no clauses. */
const STRETCH = /(?:\d\s*,(?=\s*(?:or\s+)?\d(?:\s*,|\s+or\b|\s*$|\s+suits?\b))|[^,;])+/gi;

export function readNote(text: string): Note {
  const read = (text.match(STRETCH) ?? []).map((part) => ({ part: part.trim(), ...clausesIn(part) }));
  return {
    clauses: read.flatMap(({ clauses, isWhole }) => (isWhole ? clauses : [])),
    unknown: read.flatMap(({ part, isWhole }) => (isWhole ? [] : part)),
  };
}

/**
 * What a section's heading allows its lines, as "Any Like Numbers" does.
 * A heading such as "Consecutive Run" or "3-6-9" only names its lines, and frees nothing.
 */
export const headingClauses = (heading: string): Clause[] =>
  heading
    .split(/[()[\]:]/)
    .filter((part) => /\b(any|like|jokers?|jokerless)\b/i.test(part))
    .flatMap((part) => clausesIn(part).clauses)
    .filter(({ allows = {} }) => Object.keys(allows).length > 0);
