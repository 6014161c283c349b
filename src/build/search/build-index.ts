import { createHash } from 'node:crypto';
import { gunzipSync } from 'node:zlib';
import { close, createIndex, type CustomRecord } from 'pagefind';
import { itemAt } from '#engine/item-at.ts';
import { wholeOf } from '#search/clues.ts';
import { CATALOG_FILE, indexWordOf, PARTS_FILE, PROBES, WEIGHT_STEP, type Catalog } from '#search/entry.ts';
import { wordsOf } from '#search/words.ts';
import type { Entry } from './entries.ts';
import { examplesOf, knownWordsOf } from './examples.ts';
import { learnWeights } from './learn.ts';

/** File contents by path inside the index folder. */
export type IndexFiles = Map<string, Uint8Array>;

export interface Index {
  files: IndexFiles;
  /** The addresses, within the index folder, that a first search fetches. */
  parts: string[];
  edition: string;
}

/** What Pagefind fetches, in the order that it wants them. Its fragments go unused: the catalog has every result. */
const PARTS = [/^pagefind\.js$/, /^pagefind-entry/, /\.pf_meta$/, /^wasm/, /\.pf_index$/];
const FRAGMENT = /^fragment\/(.+)\.pf_fragment$/;
/** With no real language, Pagefind neither stems the codes nor loads the browser's slow text segmenter. */
const NO_LANGUAGE = 'none';

async function indexRecords(records: CustomRecord[]): Promise<IndexFiles> {
  const { index, errors } = await createIndex();
  try {
    if (!index) throw new Error(`Pagefind did not start: ${errors.join(' ')}`);
    for (const record of records) errors.push(...(await index.addCustomRecord(record)).errors);
    const built = await index.getFiles();
    errors.push(...built.errors);
    if (errors.length) throw new Error(`Pagefind could not build the index: ${errors.join(' ')}`);
    return new Map(built.files.map(({ path, content }) => [path.replaceAll('\\', '/'), content]));
  } finally {
    await close();
  }
}

/** Whatever was learned, a record is found by its own name. A tool is what someone who types its name wants. */
function withNames({ names, result }: Entry, weights: Map<string, number>): Map<string, number> {
  const weight = result?.group === 'tool' ? 7 : 4;
  return new Map([...weights, ...names.map((name) => [wholeOf(wordsOf(name)), weight] as const)]);
}

/** A record's clues, strongest first, and the places at which their weight drops a step. */
function listOf(weights: Map<string, number>): { clues: string[]; steps: number[] } {
  const heights = [...weights]
    .map(([clue, weight]) => ({ clue, height: Math.round(weight / WEIGHT_STEP) }))
    .filter(({ height }) => height > 0)
    .sort((a, b) => b.height - a.height);
  return {
    clues: heights.map(({ clue }) => clue),
    steps: Array.from(
      { length: heights[0]?.height ?? 0 },
      (_, step) => heights.filter(({ height }) => height > step).length,
    ),
  };
}

/** Pagefind's own id for each record, by the address that the record was given. */
const pagefindIdsOf = (files: IndexFiles): Map<string, string> =>
  new Map(
    [...files].flatMap(([path, content]) => {
      const [, id] = FRAGMENT.exec(path) ?? [];
      return id ? [[JSON.parse(String(gunzipSync(content)).replace('pagefind_dcd', '')).url, id]] : [];
    }),
  );

const recordOf = (url: string, words: string[]): CustomRecord => ({
  url,
  language: NO_LANGUAGE,
  content: words.join(' '),
});

const asJson = (value: unknown): Uint8Array => new TextEncoder().encode(JSON.stringify(value));

export async function buildIndex(entries: Entry[]): Promise<Index> {
  const words = knownWordsOf(entries);
  const learned = learnWeights(examplesOf(entries, words), entries.length);
  const records = entries.map((entry, at) => ({
    ...entry,
    ...listOf(withNames(entry, itemAt(learned, at))),
  }));
  const built = await indexRecords([
    ...records.map(({ id, clues }) => recordOf(id, clues.map(indexWordOf))),
    recordOf('probes', PROBES),
  ]);
  const pagefindIds = pagefindIdsOf(built);
  const catalog: Catalog = {
    words,
    listings: Object.fromEntries(
      records.map(({ id, result, steps }) => [pagefindIds.get(id), { id, result, steps }]),
    ),
  };
  const needed = PARTS.flatMap((part) => [...built].filter(([path]) => part.test(path)).sort());
  const files = new Map(needed).set(CATALOG_FILE, asJson(catalog));
  const edition = createHash('sha256')
    .update(Buffer.concat([...files.values()]))
    .digest('hex')
    .slice(0, 12);
  const parts = [...files.keys()].map((path) => (path.endsWith('.json') ? `${path}?ts=${edition}` : path));
  return { files: files.set(PARTS_FILE, asJson(parts)), parts, edition };
}
