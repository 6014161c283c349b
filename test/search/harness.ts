import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { buildIndex } from '../../src/build/search/build-index.ts';
import { allEntries } from '../../src/build/search/entries.ts';
import { LEXICON_FILE } from '../../src/search/entry.ts';
import { createSearch } from '../../src/search/search.ts';

export const ENTRIES = allEntries(new URL('../../', import.meta.url));

export const QUESTION_SETS = Object.fromEntries(
  ['players', 'tuning', 'held-out', 'unseen'].map((name) => [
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

export async function openSearch(entries = ENTRIES) {
  const files = await buildIndex(entries);
  const lexicon = JSON.parse(new TextDecoder().decode(files.get(LEXICON_FILE)));
  return { files, search: createSearch(await openPagefind(files), lexicon) };
}

/** `find` gives record ids, best first. A question's place is that of its first right answer, or 0. */
export async function measure(find, { questions, offTopic }) {
  const places = [];
  for (const [query, right] of Object.entries(questions)) {
    const found = await find(query);
    places.push({ query, found, place: found.findIndex((id) => right.includes(id)) + 1 });
  }
  const answeredOffTopic = [];
  for (const query of offTopic) if ((await find(query)).length) answeredOffTopic.push(query);
  const within = (limit) => places.filter(({ place }) => place >= 1 && place <= limit).length / places.length;
  return { first: within(1), topThree: within(3), places, answeredOffTopic };
}
