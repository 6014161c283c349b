import { gzipSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { lexiconOf } from '../../src/build/search/build-index.ts';
import { createSearch } from '../../src/search/search.ts';
import { ENTRIES, measure, openPagefind, openSearch, QUESTION_SETS } from './harness.ts';

const { files, search } = await openSearch();
const find = async (query) => (await search(query)).map(({ id }) => id);

describe.each([
  { set: 'players', first: 0.88, topThree: 0.96, offTopic: 0 },
  { set: 'tuning', first: 0.84, topThree: 0.94, offTopic: 1 },
  { set: 'held-out', first: 0.8, topThree: 0.92, offTopic: 1 },
  { set: 'unseen', first: 0.88, topThree: 0.93, offTopic: 1 },
])('the $set questions', ({ set, ...floor }) => {
  it('are labelled with records that exist', () => {
    const ids = new Set(ENTRIES.map(({ id }) => id));
    const labels = Object.values(QUESTION_SETS[set].questions).flat();
    expect(labels.filter((id) => !ids.has(id))).toEqual([]);
  });

  it('are answered at least as well as the floor', async () => {
    const { first, topThree, answeredOffTopic } = await measure(find, QUESTION_SETS[set]);
    expect(first).toBeGreaterThanOrEqual(floor.first);
    expect(topThree).toBeGreaterThanOrEqual(floor.topThree);
    expect(answeredOffTopic.length).toBeLessThanOrEqual(floor.offTopic);
  });
});

describe('search', () => {
  it('finds every record in the top three by its own title', async () => {
    const lost = [];
    for (const { id, title, group } of ENTRIES) {
      const query = group === 'lesson' ? `${title} lesson` : title;
      if (!(await find(query)).slice(0, 3).includes(id)) lost.push(id);
    }
    expect(lost).toEqual([]);
  });

  it('puts modern answers before Classic ones, unless Classic is asked for', async () => {
    const modern = await search('joker in a run');
    const classic = await search('joker in a run in classic');
    expect(modern.map(({ group }) => group === 'classic').join()).toMatch(/^(false,)+true(,true)*$/);
    expect(classic[0].id).toBe('classic-jokers');
  });

  it('leads with a ruling, and with the glossary only where no ruling defines the word', async () => {
    expect((await find('what is a blind pass'))[0]).toBe('blind-pass-what');
    expect((await find('what is a sextet'))[0]).toBe('term:sextet');
  });

  it('tells a rule from advice', async () => {
    expect((await find('may i pass a pair'))[0]).toBe('pass-any-other-tile');
    expect((await find('should i pass a pair'))[0]).toBe('advice-pairs');
  });

  it.each([
    ['counter', '/counter/'],
    ['quiz', '/quiz/'],
    ['practice table', '/practice/'],
    ['cheat sheet', '/cheat-sheet/'],
    ['scorer', '/classic/scorer/'],
    ['table rules', '/table-rules/'],
  ])('finds the %s by name', async (name, path) => {
    expect((await search(name))[0].path).toBe(path);
  });

  it('gives the same answers however a question is dressed', async () => {
    for (const query of Object.keys(QUESTION_SETS.tuning.questions)) {
      const dressed = ` “${query.toUpperCase().replaceAll("'", '’').replaceAll(' ', '   ')}”?! 🀄😀 `;
      expect(await find(dressed)).toEqual(await find(query.replaceAll("'", '')));
    }
  });

  it('takes any text', async () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.lorem(),
      fc.constantFrom('constructor', '__proto__'),
    );
    await fc.assert(fc.asyncProperty(text, async (query) => (await search(query)).length <= 8));
  });

  it('fails, and does not report nothing found, when the index is missing', async () => {
    const broken = createSearch({ search: async () => ({ results: [] }) }, lexiconOf(ENTRIES));
    await expect(broken('joker')).rejects.toThrow('did not load');
  });
});

describe('the index', () => {
  it('has a record for every term in the lexicon', async () => {
    const pagefind = await openPagefind(files);
    const missing = [];
    for (const term of Object.keys(lexiconOf(ENTRIES).rarity)) {
      if (!(await pagefind.search(term)).results.length) missing.push(term);
    }
    expect(missing).toEqual([]);
  });

  it('stays small, without Pagefind’s own interface', () => {
    const bytes = [...files.values()].reduce((total, content) => total + gzipSync(content).length, 0);
    expect(bytes).toBeLessThan(300_000);
    expect([...files.keys()].filter((path) => /\.(js|css)$/.test(path))).toEqual(['pagefind.js']);
  });
});
