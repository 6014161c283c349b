import * as fc from 'fast-check';
import { gzipSync } from 'node:zlib';
import { describe, expect, it, vi } from 'vitest';
import { PROBES } from '#search/entry.ts';
import { loadWholeIndex } from '#search/search.ts';
import { RULES } from '../content.ts';
import { buildSearch, ENTRIES, measure, openPagefind, QUESTION_SETS } from './harness.ts';

const { files, catalog, search } = await buildSearch();
const resultsOf = async (query) => (await search(query)).results;
const find = async (query) => (await resultsOf(query)).map(({ id }) => id);

describe.each([
  { set: 'players', first: 0.88, topThree: 0.96, offTopic: 0 },
  { set: 'tuning', first: 0.88, topThree: 0.95, offTopic: 1 },
  { set: 'held-out', first: 0.88, topThree: 0.95, offTopic: 1 },
  { set: 'unseen', first: 0.9, topThree: 0.95, offTopic: 1 },
  { set: 'table-talk', first: 0.9, topThree: 0.96, stories: 0.8, offTopic: 6 },
  { set: 'boards', first: 0.88, topThree: 0.96, stories: 0.8, offTopic: 6 },
  { set: 'sealed', first: 0.89, topThree: 0.96, stories: 0.8, offTopic: 7 },
])('the $set questions', ({ set, ...floor }) => {
  it('are labelled with records that exist', () => {
    const ids = new Set(ENTRIES.map(({ id }) => id));
    const labels = Object.values({ ...QUESTION_SETS[set].questions, ...QUESTION_SETS[set].stories }).flat();
    expect(labels.filter((id) => !ids.has(id))).toEqual([]);
  });

  it('are answered at least as well as the floor', async () => {
    const { first, topThree, storiesFirst, firstWhenSure, answeredOffTopic } = await measure(
      search,
      QUESTION_SETS[set],
    );
    expect(first).toBeGreaterThanOrEqual(floor.first);
    expect(topThree).toBeGreaterThanOrEqual(floor.topThree);
    if (floor.stories) expect(storiesFirst).toBeGreaterThanOrEqual(floor.stories);
    expect(firstWhenSure).toBeGreaterThanOrEqual(0.92);
    expect(answeredOffTopic.length).toBeLessThanOrEqual(floor.offTopic);
  });
});

describe('search', () => {
  it('finds every record in the top three by its own title', async () => {
    const lost = [];
    for (const { id, names } of ENTRIES.filter(({ result }) => result)) {
      if (!(await find(names[0])).slice(0, 3).includes(id)) lost.push(id);
    }
    expect(lost).toEqual([]);
  });

  it('puts modern answers before Classic ones, unless Classic is asked for', async () => {
    const modern = await resultsOf('joker in a run');
    const classic = await resultsOf('joker in a run in classic');
    expect(modern.map(({ group }) => group === 'classic').join()).toMatch(/^false(,false)*(,true)*$/);
    expect(classic[0].id).toBe('classic-jokers');
  });

  it('lists more of a subject that is named in one word', async () => {
    expect(await find('jokers')).toEqual(expect.arrayContaining(['no-passing-jokers', 'joker-in-pair']));
    expect(await find('courtesy')).toContain('courtesy-partner');
  });

  it('leads with a ruling, and with the glossary only where no ruling defines the word', async () => {
    expect((await find('what is a blind pass'))[0]).toBe('blind-pass-what');
    expect((await find('what is a sextet'))[0]).toBe('term:sextet');
  });

  it.each([
    ['can I call a joker', 'joker-discarded'],
    ['can I discard a joker', 'joker-discarded'],
    ['can I use a joker in a run', 'joker-in-news-or-year'],
    ['is the second charleston mandatory', 'stop-one-no'],
    ['is it against the rules to pass a pair', 'pass-any-other-tile'],
    ['someone peeked can we stop', 'stop-too-late'],
    ['I named the wrong tile when I discarded', 'misnamed-discard'],
    ['she called her discard wrong, who pays', 'misnamed-win'],
    ['she wants 3 I want 2 courtesy pass', 'courtesy-count'],
    ['she gave me a joker in the charleston', 'joker-passed-by-mistake'],
    ['she said soap but it was a green dragon', 'misnamed-discard'],
    ['A new player handed me a joker with her three tiles. Do I get to keep it?', 'joker-passed-by-mistake'],
    ['I have 14 tiles', 'dead-wrong-count'],
  ])('answers "%s" with the statement of %s', async (query, id) => {
    expect((await resultsOf(query))[0]).toMatchObject({ id, title: RULES[id].statement });
  });

  it('has no result, or line of one, that opens with Yes or No', () => {
    const lines = Object.values(catalog.listings).flatMap(({ result }) => [result?.title, result?.text]);
    expect(lines.filter((line) => /^(yes|no)[.,]/i.test(line))).toEqual([]);
  });

  it('shows what is uncertain about a ruling in its result', () => {
    const doubted = ENTRIES.filter(({ id }) => RULES[id]?.doubt);
    expect(doubted.length).toBeGreaterThan(0);
    for (const { id, result } of doubted) expect(result.text).toContain(RULES[id].doubt);
  });

  it('says where a neighboring ruling takes over, and offers the guide', async () => {
    expect((await resultsOf('when can I stop the charleston'))[0]).toMatchObject({
      text: expect.stringContaining(RULES['stop-when'].but['stop-too-late']),
      guide: { path: '/settle/stop-the-charleston/' },
    });
  });

  it.each([
    'mahjong lessons near me',
    'how many cards do you pass in hearts',
    'can you use a joker in a run in rummikub',
    'best price on a mahjong set',
  ])('finds nothing for "%s"', async (query) => expect(await find(query)).toEqual([]));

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
    ['bigger text', '/#larger-text'],
    ['dark mode', '/#display'],
    ['score my hand', '/rules/payments/#calculator'],
    ['how do I play a whole game', '/learn/'],
    ['settle an argument', '/settle/'],
    ['back up my progress', '/saved/'],
  ])('finds the %s by name', async (name, path) => {
    expect((await resultsOf(name))[0].path).toBe(path);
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
    await fc.assert(fc.asyncProperty(text, async (query) => (await find(query)).length <= 8));
  });
});

describe('the index', () => {
  it('fails to open, and does not go on to find nothing, when any one part of it is missing', async () => {
    const parts = [...files.keys()].filter((path) => path.endsWith('.pf_index'));
    expect(parts.length).toBeLessThan(PROBES.length);
    await loadWholeIndex(await openPagefind(files));
    // Pagefind logs the failure.
    vi.spyOn(console, 'error').mockImplementation(() => {});
    for (const part of parts) {
      const rest = new Map([...files].filter(([path]) => path !== part));
      await expect(loadWholeIndex(await openPagefind(rest))).rejects.toThrow('did not load');
    }
    vi.restoreAllMocks();
  });

  it('stays small, without Pagefind’s own interface', () => {
    const bytes = [...files.values()].reduce((total, content) => total + gzipSync(content).length, 0);
    expect(bytes).toBeLessThan(230_000);
    expect([...files.keys()].filter((path) => /\.(js|css)$/.test(path))).toEqual(['pagefind.js']);
  });
});
