import { expect, it } from 'vitest';
import { linkToShow, NO_SHARED_REVIEW, parseShowLink, placeFromLink } from '#links/show.ts';

const tableRules = { blind: 'arriving', emptySeat: false, mush: false };
const USUAL = { variant: 'modern', card: [], tableRules, deal: 'fresh', seat: 'E' };
const read = (link) => parseShowLink(new URLSearchParams(link), USUAL);

it.each([
  ['deal=Maple&seat=W', { of: 'deal', setup: { deal: 'maple', seat: 'W' } }],
  ['game=classic', { of: 'deal', setup: { deal: 'fresh', variant: 'classic' } }],
  ['round=maple&topic=jokers', { of: 'round', plan: { code: 'maple', kind: 'jokers' } }],
  ['theme=pairs&set=Maple', { of: 'puzzles', theme: 'pairs', seed: 'maple' }],
  ['theme=call&code=maple&turn=41', { of: 'puzzles', theme: 'call', code: 'maple', turn: 41 }],
])('reads %s, and writes a link to the same slide', (link, wanted) => {
  const { subject, faults } = read(link);
  expect([subject, faults]).toMatchObject([wanted, []]);
  const place = { at: 3, isAnswered: true };
  const written = linkToShow(subject, place);
  expect(read(written).subject).toEqual(subject);
  expect(placeFromLink(new URLSearchParams(written))).toEqual(place);
});

it.each([
  ['deal=a&seat=up', '“up”'],
  ['theme=pears', '“pears”'],
  ['round=a&topic=review', NO_SHARED_REVIEW],
])('shows nothing for %s, and says why', (link, cause) =>
  expect(read(link)).toEqual({ faults: [expect.stringContaining(cause)] }),
);
