import { expect, it } from 'vitest';
import { listed } from '#teaching/narration/words.ts';

it.each([
  ['and', 'conjunction'],
  ['or', 'disjunction'],
])('joins a list with “%s” as American English does', (word, type) => {
  for (const items of ['', 'a', 'ab', 'abc', 'abcd'].map((letters) => [...letters]))
    expect(listed(items, word)).toBe(new Intl.ListFormat('en-US', { type }).format(items));
});
