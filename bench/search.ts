// How often search finds the right rule, beside stock Pagefind, and how fast. Name a set to list its misses.
import { indexRecords } from '../src/build/search/build-index.ts';
import { termsOf } from '../src/search/terms.ts';
import { ENTRIES, measure, openPagefind, openSearch, QUESTION_SETS } from '../test/search/harness.ts';
import { ms, percentile } from './phone.ts';
import { timeKeystrokes } from './search-speed.ts';

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** The same records in plain words, other ways of asking included, searched just as typed. */
async function openStock(): Promise<(query: string) => Promise<string[]>> {
  const records = ENTRIES.map(({ id, path, title, answer, detail = '', asks }) => ({
    url: path,
    language: 'en',
    content: [title, answer, detail, ...asks].join('. '),
    meta: { id, title },
  }));
  const pagefind = await openPagefind(await indexRecords(records));
  return async (query) => {
    const { results } = await pagefind.search(query);
    return Promise.all(results.slice(0, 3).map(async (hit) => (await hit.data()).meta.id));
  };
}

const { search } = await openSearch();
const find = async (query: string): Promise<string[]> => (await search(query)).map(({ id }) => id);
const stock = await openStock();
const phrasings = new Set(
  ENTRIES.flatMap(({ title, asks }) => [title, ...asks].map((ask) => String(termsOf(ask)))),
);
const missesOf = process.argv[2];

const rows = {};
for (const [name, set] of Object.entries(QUESTION_SETS)) {
  const [ours, theirs] = [await measure(find, set), await measure(stock, set)];
  const novel = ours.places.filter(({ query }) => !phrasings.has(String(termsOf(query))));
  rows[name] = {
    questions: ours.places.length,
    first: percent(ours.first),
    'top 3': percent(ours.topThree),
    'stock first': percent(theirs.first),
    'stock top 3': percent(theirs.topThree),
    'first, new wording': `${percent(novel.filter(({ place }) => place === 1).length / novel.length)} of ${novel.length}`,
    'off-topic answered': `${ours.answeredOffTopic.length} of ${set.offTopic.length}`,
  };
  if (name !== missesOf) continue;
  for (const { query, found, place } of ours.places) {
    if (place !== 1) console.log(`${place || '-'}  ${query}  ->  ${found.slice(0, 3).join(', ')}`);
  }
  for (const query of ours.answeredOffTopic) console.log(`off-topic  ${query}`);
}
console.table(rows);
console.log('"New wording" leaves out questions that have the very same terms as a phrasing in the records.');

if (!missesOf) {
  const times = await timeKeystrokes(
    Object.keys(QUESTION_SETS.players.questions).filter((_, at) => at % 4 === 0),
  );
  const at = (share: number): string => ms(percentile(times, share));
  console.log(`Keystroke to painted results, warm, CPU slowed 4 times, over ${times.length} keystrokes:`);
  console.log(`median ${at(0.5)}, 95th percentile ${at(0.95)} (target 100 ms), slowest ${at(1)}`);
}
