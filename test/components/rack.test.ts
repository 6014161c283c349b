import { expect, it } from 'vitest';
import { layOut } from '#components/play/rack-order.ts';
import { parseTiles } from '#engine/tiles.ts';

it.each([
  ['keeps her order', '1B 2B N', 'N 2B 1B', [], 'N 2B 1B'],
  ['puts a new tile last', '1B 1D 2B N', 'N 2B 1B', [], 'N 2B 1B 1D'],
  ['closes the gap that a tile leaves', '1B N', 'N 2B 1B', [], 'N 1B'],
  ['loses the first of two like tiles, if she chose it', '1B N', '1B N 1B', [0], 'N 1B'],
  ['loses the second, if she chose that', '1B N', '1B N 1B', [2], '1B N'],
  ['keeps a tile that she chose and still holds', '1B 1B N', '1B N 1B', [0], '1B N 1B'],
])('an arranged rack %s', (_, held, byHand, leaving, shown) =>
  expect(layOut(parseTiles(held), { order: 'suit', byHand: parseTiles(byHand), leaving })).toEqual(
    parseTiles(shown),
  ),
);
