import { indexWordOf, PROBES, weightAt, type Catalog } from './entry.ts';
import { createQueryReader } from './query.ts';
import { rank, type Findings } from './rank.ts';

interface Hit {
  id: string;
  /** Where in the record the word stands. */
  words: number[];
}

/** The part of Pagefind's browser API that search uses. */
export interface Pagefind {
  search: (term: string) => Promise<{ results: Hit[] }>;
}

export type Search = (typed: string) => Promise<Findings>;

/** Pagefind reports a part of the index that failed to load as no results. This fails instead. */
export async function loadWholeIndex(pagefind: Pagefind): Promise<Pagefind> {
  const { results } = await pagefind.search(PROBES.join(' '));
  if (results[0]?.words.length !== PROBES.length) throw new Error('A part of the index did not load.');
  return pagefind;
}

export function createSearch(pagefind: Pagefind, { words, listings }: Catalog): Search {
  const read = createQueryReader(words);
  const hitsByClue = new Map<string, Promise<Hit[]>>();

  // Pagefind wants every word of a search to match, so each clue is a search of its own.
  function hitsFor(clue: string): Promise<Hit[]> {
    const hits = hitsByClue.get(clue) ?? pagefind.search(indexWordOf(clue)).then(({ results }) => results);
    hitsByClue.set(clue, hits);
    return hits;
  }

  return async (typed) => {
    const query = read(typed);
    const scores = new Map(Object.values(listings).map((listing) => [listing, 0]));
    for (const [clue, share] of query.clues) {
      for (const hit of await hitsFor(clue)) {
        const [place = 0] = hit.words;
        const listing = listings[hit.id];
        if (listing) scores.set(listing, (scores.get(listing) ?? 0) + share * weightAt(place, listing));
      }
    }
    return rank(query, scores);
  };
}
