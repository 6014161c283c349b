import { describe, expect, it } from 'vitest';
import { knownWordsOf } from '#build/search/examples.ts';
import { limitQuery, MAX_QUERY_LENGTH } from '#search/limit.ts';
import { createQueryReader } from '#search/query.ts';
import { storyOf } from '#search/story.ts';
import { termsOf } from '#search/terms.ts';
import { stem, wordsOf } from '#search/words.ts';
import { ENTRIES } from './harness.ts';

const read = createQueryReader(knownWordsOf(ENTRIES));

describe('words', () => {
  it('lose case, accents, apostrophes, punctuation and emoji', () => {
    expect(wordsOf('  “Can’t”   I PÁSS 3️⃣ jokers™?! 🀄')).toEqual(['cant', 'i', 'pass', 'jokers']);
  });

  it.each([
    'pass passes passed passing',
    'stop stops stopped stopping',
    'exchange exchanges exchanged exchanging',
    'use uses used using',
    'penalty penalties',
  ])('share a stem: %s', (forms) => {
    expect(new Set(forms.split(' ').map(stem)).size).toBe(1);
  });

  it('keep NEWS apart from new', () => {
    expect(stem('news')).not.toBe(stem('new'));
  });
});

describe('terms', () => {
  it.each([
    ['mahjong', 'mah jongg', 'Mah-Jong', 'maj', 'mahj'],
    ['3', 'three'],
    ['crak', 'cracks', 'characters'],
    ['blind', 'stealing', 'stole'],
    ['redeem', 'steal a joker'],
    ['pung', 'three of a kind'],
    ['joker', 'is it the joker, please'],
  ])('are the same for %s and %s', (first, ...others) => {
    expect(termsOf(first)).not.toEqual([]);
    for (const other of others) expect(termsOf(other)).toEqual(termsOf(first));
  });
});

describe('a story', () => {
  const story = (text) => storyOf(wordsOf(text));

  it.each([
    ['Myrtle threw a 5 dot', 'Gwendolyn threw a two bam'],
    ['she put up 2025', 'she put up 2031'],
  ])('is the same whatever its tiles and people: %s', (one, other) =>
    expect(read(one).clues).toEqual(read(other).clues),
  );

  it.each([
    ['I drew and then I swapped', 'drawing exchanging'],
    ['I swapped after I drew', 'drawing exchanging'],
    ['After I drew, I swapped', 'drawing exchanging'],
    ['I swapped before I drew', 'exchanging drawing'],
    ['Before I drew, I swapped', 'exchanging drawing'],
    ['she had peeked when I said no more', 'looking stopping'],
  ])('has its events in the order that they happened: %s', (text, events) =>
    expect(story(text).events.join(' ')).toBe(events),
  );

  it.each([
    ['she said soap but it was a green', true],
    ['I put down a 3 dot and said three bam', true],
    ['he called his discard wrong', true],
    ['she threw a 3 dot and said three dot', false],
    ['I threw a 3 dot and she threw a 4 bam', false],
  ])('knows a misnaming that is never called one: %s', (text, misnames) =>
    expect(story(text).text.includes('misnamed')).toBe(misnames),
  );
});

describe('a query', () => {
  it.each([
    ['chalreston ordr please', 'charleston order please'],
    ['jocker in a piar', 'joker in a pair'],
    ['blindpass', 'blind pass'],
    ['joker exch', 'joker exchange'],
  ])('reads "%s" as "%s"', (typed, meant) => {
    expect(read(typed).clues).toEqual(read(meant).clues);
  });

  it('does not turn an everyday word into a game word', () => {
    expect([...read('tomato soup').clues.keys()]).not.toContain('soap');
  });

  it('asks for Classic by name or by one of its hands', () => {
    const asked = ['classic jokers', 'nine gates', 'jokers'].map((typed) => read(typed).wantsClassic);
    expect(asked).toEqual([true, true, false]);
  });

  it('is cut at the limit, not counting extra spaces', () => {
    expect(limitQuery('a'.repeat(5000))).toEqual({ text: 'a'.repeat(MAX_QUERY_LENGTH), wasCut: true });
    expect(limitQuery(`blind${' '.repeat(5000)}pass`)).toEqual({ text: 'blind pass', wasCut: false });
  });
});
