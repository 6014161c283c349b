import { fromVersion1, type Found } from './migrations/version-1.ts';
import { recordName } from './record-names.ts';
import { checkRecord, type SavedRecord } from './records.ts';

const FORMAT = 'charleston-coach';
export const VERSION = 2;

export type Fault = 'empty' | 'foreign' | 'damaged' | 'newer';

/** A part that could not be read: what it was, and where in the file its fault is. */
export interface Skipped {
  name: string;
  where: string;
}

/** A skipped part costs only itself. */
export type ParsedFile =
  { ok: true; records: SavedRecord[]; skipped: Skipped[] } | { ok: false; fault: Fault };

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** In ASCII alone, so that no editor can garble it by saving it in another encoding. */
export const makeFile = (records: SavedRecord[]): string =>
  `${JSON.stringify({ format: FORMAT, version: VERSION, records }).replace(/[^ -~]/g, escaped)}\n`;

function recordsIn(file: Record<string, unknown>): Found[] | undefined {
  if (file.version === 1) return fromVersion1(file);
  if (file.version !== VERSION || !Array.isArray(file.records)) return undefined;
  return file.records.map((data, at) => ({ where: `record ${at + 1}`, data }));
}

/** Reads an exported file of any version. */
export function parseFile(text: string): ParsedFile {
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
  const found = recordsIn(file);
  if (!found) return { ok: false, fault: 'damaged' };

  const records: SavedRecord[] = [];
  const skipped: Skipped[] = [];
  for (const { where, data } of found) {
    const checked = checkRecord(data);
    if (checked.ok) records.push(checked.record);
    else skipped.push({ name: recordName(data), where: [where, checked.field].filter(Boolean).join('.') });
  }
  return { ok: true, records, skipped };
}
