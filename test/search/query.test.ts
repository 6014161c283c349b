import { describe, expect, it } from 'vitest';
import { lexiconOf } from '../../src/build/search/build-index.ts';
import { limitQuery, MAX_QUERY_LENGTH } from '../../src/search/limit.ts';
import { createQueryReader } from '../../src/search/query.ts';
import { termsOf } from '../../src/search/terms.ts';
import { stem, wordsOf } from '../../src/search/words.ts';
import { ENTRIES } from './harness.ts';

const { read } = createQueryReader(lexiconOf(ENTRIES));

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
    ['2025', '2031', 'year'],
    ['joker', 'is it the joker, please'],
  ])('are the same for %s and %s', (first, ...others) => {
    expect(termsOf(first)).not.toEqual([]);
    for (const other of others) expect(termsOf(other)).toEqual(termsOf(first));
  });
});

describe('a query', () => {
  it.each([
    ['chalreston ordr please', 'charleston order'],
    ['jocker in a piar', 'joker in a pair'],
    ['blindpass', 'blind pass'],
    ['joker exch', 'joker exchange'],
  ])('reads "%s" as "%s"', (typed, meant) => {
    expect(read(typed).sequence).toEqual(read(meant).sequence);
  });

  it('does not turn an everyday word into a game word', () => {
    expect(read('tomato soup').terms).toEqual([]);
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
