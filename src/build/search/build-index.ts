import { close, createIndex, type CustomRecord } from 'pagefind';
import { LEXICON_FILE, PARTS_FILE, PHRASING_END, type Entry, type Lexicon } from '../../search/entry.ts';
import { termsOf } from '../../search/terms.ts';
import { CLOSE_TO, FILLERS, SAME_AS } from '../../search/vocabulary.ts';
import { wordsOf } from '../../search/words.ts';

/** File contents by path inside the index folder. */
export type IndexFiles = Map<string, Uint8Array>;

// Pagefind's own interfaces, its worker, and its WebAssembly for other languages.
const UNUSED = /-(ui|highlight|worker)\.(js|css)$|^wasm\.unknown/;

const PART = /\.(pagefind|pf_\w+)$/;

// Without this, a chance word that one record happens to use would outweigh "joker" or "blind".
const RARITY_DAMPING = 25;

const linesOf = ({ title, asks, answer, detail = '' }: Entry): string[] => [
  title,
  ...asks,
  `${answer} ${detail}`,
];

function countOf(items: string[]): [string, number][] {
  const counts = new Map<string, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]);
}

export function lexiconOf(entries: Entry[]): Lexicon {
  const vocabulary = [FILLERS, Object.keys(CLOSE_TO), ...Object.values(SAME_AS)].flat();
  const words = [...entries.flatMap(linesOf), ...vocabulary].flatMap(wordsOf);
  const terms = entries.flatMap((entry) => [...new Set(linesOf(entry).flatMap(termsOf))]);
  const rarityOf = (count: number): number =>
    Number(Math.log(1 + entries.length / (count + RARITY_DAMPING)).toFixed(2));
  return {
    words: countOf(words).map(([word]) => word),
    rarity: Object.fromEntries(countOf(terms).map(([term, count]) => [term, rarityOf(count)])),
  };
}

export function recordOf(entry: Entry): CustomRecord {
  const { id, path, title, answer, label, group, caveat, source, setting } = entry;
  const lines = linesOf(entry).map((line) => termsOf(line).join(' '));
  return {
    url: path,
    language: 'en',
    content: lines.filter(Boolean).join(PHRASING_END),
    meta: {
      id,
      path,
      title,
      answer,
      label,
      group,
      ...(caveat && { caveat }),
      ...(source && { source }),
      ...(setting && { setting }),
    },
  };
}

export async function indexRecords(records: CustomRecord[]): Promise<IndexFiles> {
  // Every search reads dozens of records, and one file of them is far smaller than hundreds.
  const { index, errors } = await createIndex({ maxFragments: 1 });
  try {
    if (!index) throw new Error(`Pagefind did not start: ${errors.join(' ')}`);
    for (const record of records) errors.push(...(await index.addCustomRecord(record)).errors);
    const built = await index.getFiles();
    errors.push(...built.errors);
    if (errors.length) throw new Error(`Pagefind could not build the index: ${errors.join(' ')}`);
    const files = built.files.map(({ path, content }) => [path.replaceAll('\\', '/'), content] as const);
    return new Map(files.filter(([path]) => !UNUSED.test(path)));
  } finally {
    await close();
  }
}

const asJson = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

export async function buildIndex(entries: Entry[]): Promise<IndexFiles> {
  const files = await indexRecords(entries.map(recordOf));
  const parts = [...files.keys()].filter((path) => PART.test(path));
  return files.set(PARTS_FILE, asJson(parts)).set(LEXICON_FILE, asJson(lexiconOf(entries)));
}
