// Sorts pasted text into headings and lines, and joins a line that was broken over several rows.
import { isAlike } from '../numbers.ts';
import { hasEnding, hasOpenNote, LONGEST_ROW, readLine } from './line.ts';
import { clausesIn } from './note.ts';

const LONGEST_HEADING = 60;

export interface Entry {
  /** The row that it starts on, from 1. */
  row: number;
  text: string;
  kind: 'heading' | 'line';
}

const USUAL_HEADINGS = /^(any )?(like numbers|consecutive runs?)\W*$/i;
/** A card prints this over its column of values. */
const COLUMN_TITLE = /^values?$/i;
const STARTS_WITH_NOTE = /^[([]/;
const STARTS_WITH_OR = /^\W*or\b/i;
const ENDS_WITH_OR = /\bor\W*$/i;

/** "2468", "3 6 9" and "NEWS" are headings too. A value, or tiles that no heading would list, were meant for a line. */
function isHeading(row: string): boolean {
  const groups = row.match(/\b(?:([0-9fnewsdrg])\1+|\d{3,}|news)[abc]?\b/gi) ?? [];
  const [group = ''] = groups;
  const isPartOfLine =
    groups.length > 1 ||
    /\b[\dD]+[abc]\b/.test(row) ||
    (group === row && isAlike(group)) ||
    /^[xc]$|\b[xc]\W*\d+\W*$/i.test(row) ||
    [STARTS_WITH_NOTE, STARTS_WITH_OR, ENDS_WITH_OR].some((pattern) => pattern.test(row));
  return row.length <= LONGEST_HEADING && !isPartOfLine && !hasEnding(row);
}

/** Whether a row right under a line is its note, with the parentheses left off, and not the next section's heading. */
function isBareNote(row: string, line: string): boolean {
  const words = row.replace(/[([].*/, '');
  const { clauses, isWhole } = clausesIn(words);
  if (!isHeading(row) || !/^[a-z]/i.test(words) || USUAL_HEADINGS.test(words)) return false;
  if (clauses.some(({ topic }) => topic === 'suits') || /^any\W+\d/i.test(words)) return true;
  // "Any Like Nos." could be either, so it is a note only where it fits the line.
  return isWhole && (clauses.every(({ topic }) => topic !== 'numbers') || readLine(`${line} (${row})`).ok);
}

/** The two as one, if this row goes on from the entry above it. */
function joined({ kind, text }: Entry, row: string, isAfterGap: boolean): string | undefined {
  const whole = `${text} ${row}`;
  if (kind === 'heading') return STARTS_WITH_NOTE.test(row) && isHeading(whole) ? whole : undefined;
  if (STARTS_WITH_NOTE.test(row) || STARTS_WITH_OR.test(row) || ENDS_WITH_OR.test(text)) return whole;
  if (text.length > LONGEST_ROW) return undefined;
  if (hasOpenNote(text) && (!hasEnding(text) || /^[^([]*[)\]]/.test(row))) return whole;
  if (!hasEnding(text) && readLine(whole).ok) return whole;
  return !isAfterGap && isBareNote(row, text) ? `${text} (${row})` : undefined;
}

export function entriesIn(text: string): Entry[] {
  const rows = text.split(/\r\n|[\n\r\u2028]/).map((row) =>
    row
      .replace(/[\u200b\ufeff]/g, '')
      .replace(/\s+/g, ' ')
      .trim()
      .replace(/^[•*·] /, ''),
  );
  const entries: Entry[] = [];
  rows.forEach((row, at) => {
    if (!row || COLUMN_TITLE.test(row)) return;
    const last = entries.at(-1);
    const whole = last && joined(last, row, !rows[at - 1]);
    if (last && whole) last.text = whole;
    else entries.push({ row: at + 1, text: row, kind: isHeading(row) ? 'heading' : 'line' });
  });
  return entries;
}
