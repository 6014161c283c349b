import { expect, it } from 'vitest';
import { LETTERS } from '#components/board/art/glyphs.ts';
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
/** Letters are drawn as outlines, at 200 units to the em. */
const letterOf = (outline) =>
  Object.keys(LETTERS).find((letter) => LETTERS[letter].replace(/^\d+ /, '') === outline);
const largeWords = (tile) =>
  [...faceOf(tile).matchAll(/scale\(([\d.]+)\)"[^>]* d="M0 0(m[^"]+)"/g)]
    .filter(([, scale]) => scale * 200 >= 15)
    .flatMap(([, , path]) => path.split(/M\d+ 0/).map(letterOf));

it.each(TILE_KINDS)('%s has a large Latin index and a full spoken name', (tile) => {
  const words = { RD: 'RED', GD: 'GREEN', WD: 'SOAP', J: 'JOKER' };
  expect(largeWords(tile).join('')).toBe(words[tile] ?? (/^\d/.test(tile) ? tile[0] : tile));
  expect(tileName(tile)).toMatch(/[A-Z][a-z]{2,}/);
});
