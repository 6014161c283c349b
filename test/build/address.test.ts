import { expect, test } from 'vitest';
import { parseAddress } from '#build/address.ts';

test.each([
  [{}, undefined, '/'],
  [{ SITE_URL: '', BASE_PATH: '' }, undefined, '/'],
  [{ BASE_PATH: 'club' }, undefined, '/club/'],
  [{ BASE_PATH: '/games/mah-jongg_2.0/' }, undefined, '/games/mah-jongg_2.0/'],
  [{ SITE_URL: 'https://Club.example' }, 'https://club.example', '/'],
  [{ SITE_URL: 'https://club.example/coach' }, 'https://club.example', '/coach/'],
  [{ SITE_URL: 'https://club.example/', BASE_PATH: '/coach' }, 'https://club.example', '/coach/'],
  [{ SITE_URL: 'https://club.example/coach/', BASE_PATH: 'coach' }, 'https://club.example', '/coach/'],
])('%o is understood', (settings, origin, base) => {
  expect(parseAddress(settings)).toEqual({ origin, base });
});

test.each([
  ...['./', '../up', '/two words/', '/a?b', 'https://club.example/a', 'C:\\site'].map((text) => [
    'BASE_PATH',
    text,
  ]),
  ...[
    'club.example',
    'ftp://club.example',
    'https://club.example/?a=1',
    'https://me:secret@club.example',
  ].map((text) => ['SITE_URL', text]),
])('%s=%s is refused, with an example', (name, text) => {
  expect(() => parseAddress({ [name]: text })).toThrow(new RegExp(`^${name} .* such as `));
});

test('two different paths are refused', () => {
  expect(() => parseAddress({ SITE_URL: 'https://club.example/a/', BASE_PATH: '/b/' })).toThrow(
    /\/a\/ but .* \/b\//,
  );
});
