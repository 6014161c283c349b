import type { Lexicon, SearchResult } from './entry.ts';
import { profileOf } from './match.ts';
import { createQueryReader, type Query } from './query.ts';
import { rank, type Candidate } from './rank.ts';

interface Hit {
  id: string;
  score: number;
  data: () => Promise<{ content: string; meta: Record<string, string> }>;
}

/** The part of Pagefind's browser API that search uses. */
export interface Pagefind {
  search: (term: string) => Promise<{ results: Hit[] }>;
}

export type Search = (typed: string) => Promise<SearchResult[]>;

/** How many of Pagefind's records get a closer look. */
const SHORTLIST = 60;

/** The commonest terms are the slowest to look up, and between them they reach nearly every record. */
const WARM_TERMS = 60;

/** Keeps each answer, but not a failure: the connection may come back. */
function remember<Value>(
  cache: Map<string, Promise<Value>>,
  key: string,
  load: () => Promise<Value>,
): Promise<Value> {
  const value = cache.get(key) ?? load();
  if (!cache.has(key)) value.catch(() => cache.delete(key));
  cache.set(key, value);
  return value;
}

/** Given `whenIdle`, search uses spare moments to get ahead of the typing. */
export function createSearch(pagefind: Pagefind, lexicon: Lexicon, whenIdle?: () => Promise<void>): Search {
  const { read, weightOf } = createQueryReader(lexicon);
  const hitsByTerm = new Map<string, Promise<Hit[]>>();
  const candidatesById = new Map<string, Promise<Candidate>>();

  const hitsFor = (term: string): Promise<Hit[]> =>
    remember(hitsByTerm, term, async () => {
      const { results } = await pagefind.search(term);
      // Pagefind reports a part of the index that failed to load as no results.
      if (!results.length && weightOf(term)) throw new Error(`The index for "${term}" did not load.`);
      return results;
    });

  const candidateFor = (hit: Hit): Promise<Candidate> =>
    remember(candidatesById, hit.id, async () => {
      const { content, meta } = await hit.data();
      return { result: meta as unknown as SearchResult, profile: profileOf(content, weightOf) };
    });

  // Pagefind wants every word of a search to match, so each term is its own search and the scores are added.
  async function shortlist({ terms }: Query): Promise<Hit[]> {
    const lookups = terms.flatMap(({ term, near, weight }) => [
      { term, weight },
      ...near.map((other) => ({ term: other, weight: weight / 2 / near.length })),
    ]);
    const found = await Promise.all(
      lookups.map(async ({ term, weight }) => ({ weight, hits: await hitsFor(term) })),
    );
    const totals = new Map<string, Hit>();
    for (const { weight, hits } of found) {
      for (const hit of hits) {
        const share = Math.sqrt(hit.score / (hits[0]?.score || 1));
        totals.set(hit.id, { ...hit, score: (totals.get(hit.id)?.score ?? 0) + weight * share });
      }
    }
    return [...totals.values()].sort((a, b) => b.score - a.score).slice(0, SHORTLIST);
  }

  async function warmUp(pause: () => Promise<void>): Promise<void> {
    const commonest = Object.entries(lexicon.rarity)
      .sort((a, b) => a[1] - b[1])
      .slice(0, WARM_TERMS);
    for (const [term] of commonest) {
      await pause();
      for (const hit of await hitsFor(term)) {
        if (candidatesById.has(hit.id)) continue;
        await candidateFor(hit);
        if (candidatesById.size % 8 === 0) await pause();
      }
    }
  }

  // A failure here comes up again, and is reported, in the search that needs the same file.
  if (whenIdle) warmUp(whenIdle).catch(() => undefined);

  return async (typed) => {
    const query = read(typed);
    return rank(query, await Promise.all((await shortlist(query)).map(candidateFor)));
  };
}
