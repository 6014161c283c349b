import { expect, it } from 'vitest';
import { drawSprite } from '#components/board/art/sprite.ts';
import { positionsOf } from '#components/board/Rack.tsx';
import { parseTiles, sortTiles, TILE_KINDS, tileName } from '#engine/tiles.ts';

it.each(['suit', 'rank'])('marks one of two like tiles as new, sorted by %s', (order) => {
  const rack = sortTiles(parseTiles('2B 9D 1C 2B'), order);
  expect(positionsOf(rack, ['2B']).map((position) => rack[position])).toEqual(['2B']);
});

const faceOf = (tile) =>
  drawSprite()
    .split('<g id=')
    .find((face) => face.startsWith(`"t-${tile}"`));
const largeWords = (tile) =>
  [...faceOf(tile).matchAll(/font-size="(\d+)"[^>]*>([^<]+)/g)]
    .filter(([, size]) => size >= 15)
    .map((match) => match[2]);

it.each(TILE_KINDS)('%s has a large Latin index and a full spoken name', (tile) => {
  const words = { RD: 'RED', GD: 'GREEN', WD: 'SOAP', J: 'JOKER' };
  expect(largeWords(tile).join('')).toBe(words[tile] ?? (/^\d/.test(tile) ? tile[0] : tile));
  expect(tileName(tile)).toMatch(/[A-Z][a-z]{2,}/);
});
