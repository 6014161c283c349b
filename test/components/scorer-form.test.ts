import { expect, it } from 'vitest';
import { BLANK_FORM, EXAMPLES, parseForm, scoreForm } from '../../src/components/scorer/form.ts';

const HAND = 'hand=[123b] 456b 234c 678d 55d';
const score = (query) => scoreForm(parseForm(new URLSearchParams(query)));

it('gives each example the result its name promises', () =>
  expect(
    Object.values(EXAMPLES).map((fields) => scoreForm({ ...BLANK_FORM, ...fields }).scored.verdict.result),
  ).toEqual(['win', 'win', 'one-short', 'joker-in-pair', 'win', 'win']));

it('reads the other fields as people type them', () =>
  expect(score(`${HAND}&seat=south&won=WALL&tile=2 crack&scoring=Classic`).scored).toMatchObject({
    seat: 'S',
    won: 'wall',
    tile: '2C',
  }));

it.each([
  ['seat=Q', '“Q” is not a seat'],
  ['won=luck', '“luck” is not a way to win'],
  ['scoring=1930s', '“1930s” is not a scoring table'],
  ['tile=zz', '“zz” is not one tile'],
  ['tile=1B', '1 Bam, must be one of the tiles outside'],
  ['won=deal&seat=S', 'Only East'],
  ['won=deal', 'no melds in brackets'],
  ['won=replacement&scoring=1920s', 'follows a kong'],
  ['from=E', 'cannot be the discarder'],
])('names the fault in %s', (query, message) => expect(score(`${HAND}&${query}`).fault).toContain(message));
