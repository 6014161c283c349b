import { describe, expect, it } from 'vitest';
import { deliver } from '#engine/charleston/delivery.ts';
import { passById } from '#engine/charleston/passes.ts';
import { faultOf, replay } from '#engine/referee.ts';
import { bySeat, SEATS } from '#engine/seats.ts';
import { allLook, allPass, at, everyTile, looking, passing, rackSizes } from './helpers.ts';

const positions = (count) => [0, 1, 2].slice(0, count);
const COMBINATIONS = Array.from({ length: 256 }, (_, n) => [0, 2, 4, 6].map((shift) => (n >> shift) & 3));

describe.each([
  ['first-across', 'first-left'],
  ['second-across', 'last-right'],
])('after %s, on %s', (across, pass) => {
  const expectWhole = (after, before) => {
    expect(rackSizes(after)).toEqual([14, 13, 13, 13]);
    expect(everyTile(after)).toEqual(everyTile(before));
    expect(after.pass).not.toBe(pass);
  };

  it('all 256 mixes of arriving tiles leave every rack whole', () => {
    const game = at(pass);
    for (const blind of COMBINATIONS) {
      const moves = SEATS.map((seat, i) => passing(game, seat, 3 - blind[i], positions(blind[i])));
      expectWhole(allLook(replay(game, moves)), game);
    }
  });

  it('all 256 mixes of across tiles leave every rack whole', () => {
    const delivered = allPass(at(across, '', 'across'));
    for (const blind of COMBINATIONS) {
      const game = replay(
        delivered,
        SEATS.map((seat, i) => looking(seat, positions(blind[i]))),
      );
      expectWhole(
        allLook(
          replay(
            game,
            SEATS.map((seat, i) => passing(game, seat, 3 - blind[i])),
          ),
        ),
        delivered,
      );
    }
  });

  it('each table refuses the other way, naming its own', () => {
    expect(faultOf(allPass(at(across)), looking('E', [0]))).toBe('blind-pass-which-tiles');
    const game = at(pass, '', 'across');
    expect(faultOf(game, passing(game, 'E', 2, [0]))).toBe('blind-pass-across');
  });

  it('own tiles must make up three', () =>
    expect(faultOf(at(pass), passing(at(pass), 'E', 2, [0, 1]))).toBe('blind-pass-count'));
});

it.each(['first-right', 'first-across', 'second-left', 'second-across'])(
  'refuses a blind pass on %s',
  (pass) => expect(faultOf(at(pass), passing(at(pass), 'E', 2, [0]))).toBe('blind-pass-when'),
);

describe('delivery on the first left, which runs East, North, West, South', () => {
  const run = (own, blind = {}) =>
    deliver(
      passById('first-left'),
      bySeat((seat) => ({ tiles: own[seat], blind: blind[seat] ?? positions(3 - own[seat].length) })),
    );

  it('sends on the very tiles chosen', () =>
    expect(
      run({ E: ['e'], S: ['s0', 's1', 's2'], W: ['w', 'w', 'w'], N: ['n', 'n', 'n'] }, { E: [0, 2] }),
    ).toMatchObject({
      E: ['s1'],
      N: ['e', 's0', 's2'],
    }));

  it('with all four blind, starts from the most to spare and pays her debt unseen', () =>
    expect(run({ E: [], S: [], W: ['w0', 'w1'], N: ['n'] }, { W: [1] })).toEqual({
      E: [],
      S: [],
      W: ['n', 'w1'],
      N: ['w0'],
    }));

  it('changes no rack if nobody gives anything', () =>
    expect(run(bySeat(() => []))).toEqual(bySeat(() => [])));
});
