import { describe, expect, it } from 'vitest';
import { bySeat } from '#engine/seats.ts';
import { parseTiles } from '#engine/tiles.ts';
import { viewOf } from '#engine/view.ts';
import { CLASSIC_PLAYER } from '#players/classic-player.ts';
import { tilesToGo } from '#players/classic-shape.ts';
import { playOn } from '#players/play-on.ts';
import { moveFor } from '#players/strategy.ts';
import { TILE_COUNTER } from '#players/tile-counter.ts';
import { cardOf, dealt, move, play, scene } from '../engine/play/helpers.ts';

describe('the tile counter', () => {
  const card = cardOf('111a 333a 555a 777a 99a X25', 'FF 2222a 4444b 8888c X25');
  const choice = (game, seat) => moveFor(viewOf(game, seat), TILE_COUNTER);
  const RACK = '1C 1C 3C 3C 3C 5C 5C 5C 7C 7C 9C 9C N';

  it('makes six full passes, and no blind or courtesy pass', () => {
    const { moves } = playOn(
      dealt('modern', 'six'),
      bySeat(() => TILE_COUNTER),
      ({ phase }) => phase === 'play',
    );
    const passes = moves.filter(({ type }) => type === 'pass');
    expect(passes.map(({ tiles, blind }) => [tiles.length, blind.length])).toEqual(Array(24).fill([3, 0]));
  });

  it('discards the tile that no near hand wants', () =>
    expect(choice(scene({ card, E: `${RACK} J` }), 'E')).toEqual(move('E discard N')));

  it.each([
    ['1C', 'S call 1C 1C'],
    ['3C', 'S let-go'],
    ['9C', 'S let-go'],
  ])('answers a %s with “%s”', (tile, answer) =>
    expect(choice(play(scene({ card, E: tile, S: RACK }), `E discard ${tile}`), 'S')).toEqual(move(answer)),
  );

  it('takes a joker for a tile that it does not need', () =>
    expect(choice(scene({ card, E: `${RACK} 2D`, W: '| 2D 2D 2D J' }), 'E')).toEqual(
      move('E exchange 2D W'),
    ));
});

describe('the Classic player', () => {
  it.each([
    ['1B 2B 3B 4C 5C 6C 7D 8D 9D 2D 3D 4D N N', 0],
    ['1B 2B 3B 4C 5C 6C 7D 8D 9D 2D J J N N', 0],
    ['1B 2B 3B 4C 5C 6C 7D 8D 9D 2D 3D 4D N J', 1],
    ['E E E S S S W W W J J J N N', 0],
    ['1B 2B 3B 4C 5C 6C 7D 8D 9D 2D 3D N N', 1],
    ['1B 2B 3B 4C 5C 6C 7D 8D 9D 2D 3D N W', 2],
  ])('counts %s as %i from a winning shape', (rack, toGo) =>
    expect(tilesToGo(parseTiles(rack), 0)).toBe(toGo),
  );

  it('does not count three jokers as a meld', () => expect(tilesToGo(parseTiles('J J J 5B 5B'), 3)).toBe(1));

  it('keeps the wait that is worth the minimum, of two that are as near', () => {
    const game = scene({ variant: 'classic', E: '1B 2B 3B 2B 3B 4B 4C 5C 6C 7D 7D 8D 9C 9C' });
    expect(moveFor(viewOf(game, 'E'), CLASSIC_PLAYER)).toEqual(move('E discard 7D'));
  });

  it('lets go a tile that would finish its hand under the minimum', () => {
    const start = scene({ variant: 'classic', E: '8D', S: '1B 2B 3B 4C 5C 6C 6D 7D 5B 5B 5B N N' });
    expect(moveFor(viewOf(play(start, 'E discard 8D'), 'S'), CLASSIC_PLAYER)).toEqual(move('S let-go'));
  });

  it('calls for a sequence that brings it nearer', () => {
    const start = scene({ variant: 'classic', E: '9D', S: '1B 2B 3B 4C 5C 6C 7D 7D 8D 2B 3B 9C 9C' });
    const view = viewOf(play(start, 'E discard 9D'), 'S');
    expect(moveFor(view, CLASSIC_PLAYER)).toEqual(move('S run 7D 7D 8D'));
  });
});
