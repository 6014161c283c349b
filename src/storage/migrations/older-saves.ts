// The way in for all that an older release stored or exported.
import { STORAGE_KEY } from '../key.ts';
import type { TextStore } from '../text-store.ts';
import { fromVersion1 } from './version-1.ts';
import { fromVersion2 } from './version-2.ts';

const VERSION_2_KEYS = `${STORAGE_KEY}:2:`;

/** One part of a file: where it stood, and the records that it makes. The last of them is the part itself. */
export interface FilePart {
  where: string;
  records: unknown[];
}

export const numberedParts = (
  records: unknown,
  upgrade = (data: unknown) => [data],
): FilePart[] | undefined =>
  Array.isArray(records)
    ? records.map((data, at) => ({ where: `record ${at + 1}`, records: upgrade(data) }))
    : undefined;

export function partsOfOlderFile(file: Record<string, unknown>): FilePart[] | undefined {
  if (file.version === 2) return numberedParts(file.records, fromVersion2);
  if (file.version !== 1) return undefined;
  return fromVersion1(file).map(({ where, data }) => ({ where, records: fromVersion2(data) }));
}

/** Each key that an older release wrote, with its text, and that text as an exported file would hold it. */
export const olderKeys = (texts: TextStore): { key: string; text: string; asFile: string }[] =>
  texts.keys(STORAGE_KEY).flatMap((key) => {
    const text = (key === STORAGE_KEY || key.startsWith(VERSION_2_KEYS)) && texts.get(key);
    if (!text) return [];
    const asFile =
      key === STORAGE_KEY ? text : `{"format":"charleston-coach","version":2,"records":[${text}]}`;
    return { key, text, asFile };
  });
