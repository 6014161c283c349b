import { expect, it } from 'vitest';
import { judgeExchange, judgeGroup } from '#engine/jokers.ts';
import { CLASSIC_TURNS, judgeCall, MODERN_TURNS, winningClaim } from '#engine/play/claims.ts';
import { paymentsFor } from '#engine/play/payments.ts';
import { parseTiles, sortTiles } from '#engine/tiles.ts';

it.each([
  ['2B J', false, 'joker-in-pair'],
  ['J', false, 'joker-in-pair'],
  ['J J', false, 'joker-in-pair'],
  ['N E W J', false, 'joker-in-news-or-year'],
  ['1B 2B J', false, 'joker-in-news-or-year'],
  ['2B WD J 6B', false, 'joker-in-news-or-year'],
  ['F F J', true, 'joker-groups'],
  ['J J J', true, 'joker-limit'],
])('the group %s is legal: %s', (tiles, legal, rule) =>
  expect(judgeGroup(parseTiles(tiles))).toEqual({ legal, rule }),
);

it.each([
  [{}, true, 'joker-exchange'],
  [{ owner: 'self' }, true, 'joker-exchange-own'],
  [{ owner: 'dead' }, true, 'joker-exchange-dead-hand'],
  [{ give: '5C' }, false, 'joker-exchange'],
  [{ give: 'J' }, false, 'joker-exchange-reverse'],
  [{ from: 'discard' }, false, 'joker-exchange-discard'],
  [{ moment: 'before-drawing' }, false, 'joker-exchange-too-early'],
  [{ moment: 'another-turn' }, false, 'joker-exchange-when'],
])('an exchange with %o is legal: %s', (change, legal, rule) => {
  const plain = {
    exposure: parseTiles('5B 5B J'),
    give: '5B',
    from: 'rack',
    moment: 'after-drawing',
    owner: 'opponent',
  };
  expect(judgeExchange({ ...plain, ...change })).toEqual({ legal, rule });
});

it.each([
  [{}, 50, 25, 100],
  [{ jokerless: true }, 100, 50, 200],
  [{ how: 'self-pick' }, null, 50, 150],
  [{ how: 'self-pick', jokerless: true }, null, 100, 300],
  [{ jokerless: true, singlesAndPairs: true }, 50, 25, 100],
  [{ how: 'self-pick', jokerless: true, singlesAndPairs: true }, null, 50, 150],
  [{ how: 'misnamed' }, 100, 0, 100],
  [{ how: 'misnamed', jokerless: true }, 100, 0, 100],
  [{ players: 3 }, 50, 25, 75],
  [{ players: 3, how: 'self-pick' }, null, 50, 100],
  [{ players: 3, jokerless: true }, 100, 50, 150],
])('a 25 hand won with %o costs the discarder %s and the others %i', (win, discarder, others, total) =>
  expect(paymentsFor({ value: 25, how: 'discard', players: 4, ...win })).toMatchObject({
    discarder,
    others,
    total,
  }),
);

it.each([
  ['modern', 'S:set N:set', 'S'],
  ['classic', 'S:set N:set', 'N'],
  ['modern', 'S:set N:win', 'N'],
  ['classic', 'N:run S:set', 'S'],
  ['classic', 'W:run', 'W'],
  ['modern', 'S:run W:pair', undefined],
])('in the %s game, East’s discard claimed by %s goes to %s', (game, text, seat) => {
  const claims = text.split(' ').map((claim) => ({ seat: claim[0], purpose: claim.slice(2) }));
  expect(winningClaim(game === 'modern' ? MODERN_TURNS : CLASSIC_TURNS, 'E', claims)?.seat).toBe(seat);
});

it.each([
  [{ purpose: 'set' }, true],
  [{ purpose: 'pair' }, false],
  [{ purpose: 'run' }, false],
  [{ purpose: 'set', concealedHand: true }, false],
  [{ purpose: 'win', concealedHand: true }, true],
  [{ purpose: 'win', discardIsJoker: true }, false],
])('a call of %o is legal: %s', (call, legal) => expect(judgeCall(call).legal).toBe(legal));

it('sorts by suit or by rank', () => {
  const rack = parseTiles('E 2D 1C J 1D F 2B');
  expect(sortTiles(rack, 'suit').join(' ')).toBe('J F 1D 2D 2B 1C E');
  expect(sortTiles(rack, 'rank').join(' ')).toBe('J F 1D 1C 2D 2B E');
});
