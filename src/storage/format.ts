import { numberedParts, partsOfOlderFile } from './migrations/older-saves.ts';
import { recordName } from './record-names.ts';
import { checkRecord, type SavedRecord } from './records.ts';

const FORMAT = 'charleston-coach';
export const VERSION = 3;

export type Fault = 'empty' | 'foreign' | 'damaged' | 'newer';

/** A part that could not be read: what it was, and where in the file its fault is. */
export interface Skipped {
  name: string;
  where: string;
}

/** A skipped part costs only itself. */
export type ReadFile = { ok: true; records: SavedRecord[]; skipped: Skipped[] };

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** In ASCII alone, so that no editor can garble it by saving it in another encoding. */
export const makeFile = (records: SavedRecord[]): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, records }).replace(/[^ -~]/g, escaped)}\n`;

/** Reads an exported file of any version. */
export function parseFile(text: string): ReadFile | { ok: false; fault: Fault } {
  // trim() also drops a byte-order mark.
  const json = text.trim();
  if (!json) return { ok: false, fault: 'empty' };
  let file: Record<string, unknown> | null;
  try {
    file = JSON.parse(json);
  } catch {
    return { ok: false, fault: json.includes(FORMAT) && json.includes('{') ? 'damaged' : 'foreign' };
  }
  if (file?.format !== FORMAT) return { ok: false, fault: 'foreign' };
  if (typeof file.version === 'number' && file.version > VERSION) return { ok: false, fault: 'newer' };
  const parts = file.version === VERSION ? numberedParts(file.records) : partsOfOlderFile(file);
  if (!parts) return { ok: false, fault: 'damaged' };

  const records: SavedRecord[] = [];
  const skipped: Skipped[] = [];
  for (const { where, records: found } of parts) {
    const checked = found.map(checkRecord);
    const fault = checked.find((each) => !each.ok);
    if (fault)
      skipped.push({ name: recordName(found.at(-1)), where: [where, fault.field].filter(Boolean).join('.') });
    else records.push(...checked.flatMap((each) => (each.ok ? each.record : [])));
  }
  // Each game of an older file brings its own copy of its card.
  const isRepeat = ({ kind, id }: SavedRecord, at: number): boolean =>
    kind === 'played-card' && records.findIndex((first) => first.kind === kind && first.id === id) < at;
  return { ok: true, records: records.filter((record, at) => !isRepeat(record, at)), skipped };
}
