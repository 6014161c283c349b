import { expect, it } from 'vitest';
import { parseGameLink } from '../../src/storage/game-link.ts';
import { makeLinkParameters, parseLink } from '../../src/storage/table-rules-link.ts';

const query = (text) => new URLSearchParams(text);
const RULES = { blind: 'across', emptySeat: true, mush: false };

it('writes table rules as a link, and reads them back in any case', () => {
  expect(query(makeLinkParameters(RULES)).toString()).toBe('blind=across&empty-seat=yes&mush=no');
  expect(parseLink(query('blind=ACROSS&empty-seat=yes&mush=no&fbclid=1'))).toEqual({
    found: 'rules',
    rules: RULES,
  });
  expect(parseLink(query('utm_source=mail'))).toEqual({ found: 'nothing' });
});

it.each([
  ['blind=across&empty-seat=yes', '“mush” part is missing'],
  ['blind=across&empty-seat=yes&mush=n', '“n” is not a choice'],
  ['bli', '“blind” part is missing'],
  ['blind=across&blind=arriving&empty-seat=no&mush=no', 'more than once'],
])('finds the damage in %s', (text, why) =>
  expect(parseLink(query(text))).toEqual({ found: 'damage', why: expect.stringContaining(why) }),
);

it('reads a deal link, and names what it cannot use', () => {
  expect(parseGameLink(query('deal=+Tuesday-3+&seat=south&blind=across'), 'deal')).toEqual({
    code: 'tuesday-3',
    seat: 'S',
    blind: 'across',
    faults: [],
  });
  expect(parseGameLink(query(`deal=${'x'.repeat(61)}&seat=up`), 'deal').faults).toEqual([
    'That code has 61 characters, and the most is 60.',
    '“up” is not a seat.',
  ]);
});
