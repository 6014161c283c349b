import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { buildIndex } from '#build/search/build-index.ts';
import { allEntries } from '#build/search/entries.ts';
import { CATALOG_FILE } from '#search/entry.ts';
import { createSearch } from '#search/search.ts';

export const ENTRIES = allEntries(new URL('../../', import.meta.url));

export const QUESTION_SETS = Object.fromEntries(
  ['players', 'tuning', 'held-out', 'unseen', 'table-talk', 'boards', 'sealed'].map((name) => [
    name,
    JSON.parse(readFileSync(new URL(`questions/${name}.json`, import.meta.url), 'utf8')),
  ]),
);

/** Runs Pagefind's own browser script and WebAssembly over the files of an index. */
export async function openPagefind(files) {
  const server = createServer((request, response) =>
    response.end(files.get(request.url.slice(1).split('?')[0])),
  );
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve).unref());
  const script = `data:text/javascript;base64,${Buffer.from(files.get('pagefind.js')).toString('base64')}`;
  const { createInstance } = await import(/* @vite-ignore */ script);
  return createInstance({ basePath: `http://127.0.0.1:${server.address().port}/` });
}

export async function buildSearch() {
  const { files } = await buildIndex(ENTRIES);
  const catalog = JSON.parse(new TextDecoder().decode(files.get(CATALOG_FILE)));
  return { files, catalog, search: createSearch(await openPagefind(files), catalog) };
}

/** A question's place is that of its first right answer, or 0. */
export async function measure(search, { questions, stories = {}, offTopic, noRuling = [] }) {
  const places = [];
  for (const [query, right] of Object.entries({ ...questions, ...stories })) {
    const { results, isSure } = await search(query);
    const found = results.map(({ id }) => id);
    const place = found.findIndex((id) => right.includes(id)) + 1;
    places.push({ query, found, isSure, place, isStory: query in stories });
  }
  async function those(queries, test) {
    const findings = await Promise.all(queries.map(search));
    return queries.filter((_, at) => test(findings[at]));
  }
  const within = (limit, some = places) =>
    some.filter(({ place }) => place >= 1 && place <= limit).length / some.length;
  return {
    places,
    first: within(1),
    topThree: within(3),
    storiesFirst: within(
      1,
      places.filter(({ isStory }) => isStory),
    ),
    firstWhenSure: within(
      1,
      places.filter(({ isSure }) => isSure),
    ),
    answeredOffTopic: await those(offTopic, ({ results }) => results.length > 0),
    sureWithNoRuling: await those(noRuling, ({ isSure }) => isSure),
  };
}
