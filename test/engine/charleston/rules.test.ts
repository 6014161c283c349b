import { describe, expect, it } from 'vitest';
import { whatFollowsTheDeal } from '#engine/charleston/opening.ts';
import { PASSES, receiverOf, senderTo } from '#engine/charleston/passes.ts';
import { deal } from '#engine/deal.ts';
import { faultOf, replay } from '#engine/referee.ts';
import { seatAt, SEATS } from '#engine/seats.ts';
import { fullSet } from '#engine/tiles.ts';
import { viewOf } from '#engine/view.ts';
import { allLook, allPass, at, looking, passing, rackSizes } from './helpers.ts';

describe('the deal', () => {
  it('gives 14, 13, 13 and 13 of 152 tiles and leaves 99', () => {
    const { racks, wall } = deal('any');
    expect([fullSet(), ...Object.values(racks), wall].map((tiles) => tiles.length)).toEqual([
      152, 14, 13, 13, 13, 99,
    ]);
  });

  it('ignores letter case and outer spaces in a code', () =>
    expect(deal('  Tuesday-3\n')).toEqual(deal('tuesday-3')));

  // Deal codes are public. These must never be updated.
  it('keeps published codes', () => {
    const racks = (code) => Object.values(deal(code).racks).map((rack) => rack.join(' '));
    expect(['tuesday-3', '1', 'café 🀄'].map(racks)).toMatchInlineSnapshot(`
      [
        [
          "S 6D 8C 4B E J GD 9D 9D W N 5C 4D 2B",
          "2C W 4D RD 7C 3C F 6C 3D 3C 8D WD RD",
          "2D 3B 6C 8B RD 7D 7B 8B 4D 7C 9D 9B 5B",
          "5C 8D 9C 4C 7B 6B S 5C 8C 4D 8D 7C 6C",
        ],
        [
          "4C J 5C 9B 4C 8C 2B 7D 7B 1C 1B N 6B 4B",
          "6B 4B 6D F 5D N 2B 5B 6B 4B 1D J 2D",
          "E J 3B 6C 9C 2D S 8D J 5B J 7B 6C",
          "8D 5C 1B J 7B 1C S 8B 7D W 8D 1D S",
        ],
        [
          "W 7D E 8C 5C 3B 4B F WD J GD 9D S W",
          "4B S S 5C 8D 1D F 4C 9D 9B 1B 4D 1D",
          "1C 6C GD 1C 3C 2B 5B WD 1B 7D 6B WD 2B",
          "6B 2B 4C 2D 3C 9C 8D 2D 7B J 7B E 5B",
        ],
      ]
    `);
  });

  it.each([
    [4, false, false, 'charleston'],
    [3, false, false, 'east-discards'],
    [3, false, true, 'charleston'],
    [4, true, false, 'east-wins'],
    [3, true, false, 'east-wins'],
  ])(
    'with %i players, East complete %s and empty seat %s, leads to %s',
    (players, eastComplete, emptySeat, next) =>
      expect(whatFollowsTheDeal({ players, eastComplete, emptySeat }).next).toBe(next),
  );

  it('lets only East declare, and only before the first pass or after the last', () => {
    const game = at('first-right', 'N N N N E E E W W W W S S J');
    expect(faultOf(at('first-right'), { type: 'mahjong', seat: 'E' })).toBe('card-match-exactly');
    expect(replay(game, [{ type: 'mahjong', seat: 'E' }])).toMatchObject({
      phase: 'over',
      win: { seat: 'E', arrival: { by: 'deal' } },
    });
    expect(faultOf(game, { type: 'mahjong', seat: 'S' })).toBe('heavenly-hand');
    expect(faultOf(allLook(allPass(game)), { type: 'mahjong', seat: 'E' })).toBe('heavenly-hand');
  });
});

describe('an ordinary pass', () => {
  it('follows the order, typed out here for East', () =>
    expect(PASSES.map((pass) => [pass.name, receiverOf(pass, 'E'), senderTo(pass, 'E'), pass.blind])).toEqual(
      [
        ['First right', 'S', 'N', false],
        ['First across', 'W', 'W', false],
        ['First left', 'N', 'S', true],
        ['Second left', 'N', 'S', false],
        ['Second across', 'W', 'W', false],
        ['Last right', 'S', 'N', true],
        ['Courtesy pass', 'W', 'W', false],
      ],
    ));

  it.each([
    ['1B 2B J', 'no-passing-jokers'],
    ['1B 2B', 'pass-three-tiles'],
    ['1B 2B E E', 'pass-three-tiles'],
    ['J', 'no-passing-jokers'],
    ['E E F', null],
  ])('of %s breaks %s', (tiles, rule) => {
    const game = at('first-right', '1B 2B E E F J');
    expect(faultOf(game, passing(game, 'E', tiles))).toBe(rule);
  });

  it.each([
    ['first-left', 'first-charleston-order'],
    ['second-left', 'second-charleston-order'],
  ])('the wrong way on %s breaks %s', (pass, rule) =>
    expect(faultOf(at(pass), { ...passing(at(pass), 'E', 3), to: 'S' })).toBe(rule),
  );

  it('comes before looking', () =>
    expect(faultOf(allPass(at('first-right'), ['S', 'W', 'N']), looking('E'))).toBe('pass-then-look'));

  it('may send on a tile just received', () => {
    const game = allLook(allPass(at('first-right', '1B 2B 3B 4B 5B', 'arriving', { N: ['5D'] })));
    expect(viewOf(game, 'E').fresh).toContain('5D');
    const sent = allPass(replay(game, [passing(game, 'E', '5D 4B 5B')]), ['S', 'W', 'N']);
    expect(sent.places.W.arrived).toEqual(['5D', '4B', '5B']);
  });
});

describe('the stop', () => {
  const stop = { type: 'stop', seat: 'S' };

  it.each(['first-right', 'first-across', 'first-left'])('is refused during %s', (pass) =>
    expect(faultOf(at(pass), stop)).toBe('first-charleston-required'),
  );

  it('may come before or after looking at the first left', () => {
    const delivered = allPass(at('first-left'));
    expect(allLook(replay(delivered, [stop])).pass).toBe('courtesy');
    expect(replay(allLook(delivered), [stop]).pass).toBe('courtesy');
  });

  it('wins against three yeses', () => {
    const yeses = ['E', 'W', 'N'].map((seat) => ({ type: 'agree', seat }));
    expect(replay(at('second-left'), [...yeses, stop]).pass).toBe('courtesy');
  });

  it.each([[['E']], [SEATS]])('gives back unseen tiles put down by %s', (seats) => {
    const before = at('second-left');
    const after = replay(allPass(before, seats), [stop]);
    for (const seat of SEATS) expect(after.racks[seat].toSorted()).toEqual(before.racks[seat].toSorted());
  });

  it.each(SEATS)('is too late once %s has looked', (seat) =>
    expect(faultOf(allLook(allPass(at('second-left')), [seat]), stop)).toBe('stop-too-late'),
  );

  it.each(['second-across', 'last-right'])('is too late on %s', (pass) =>
    expect(faultOf(at(pass), stop)).toBe('stop-too-late'),
  );
});

describe('the courtesy pass', () => {
  const offers = (counts) =>
    replay(
      at('courtesy', '1B J'),
      SEATS.map((seat, i) => ({ type: 'offer', seat, to: seatAt(seat, 'across'), count: counts[i] })),
    );

  it('moves nothing for offers of 0 and 3, and East can discard', () => {
    const game = offers([0, 3, 3, 0]);
    expect(viewOf(game, 'E').task).toBe('discard');
    expect(game.racks.E).toEqual(at('courtesy', '1B J').racks.E);
    expect(replay(game, [{ type: 'discard', seat: 'E', tile: '1B' }]).board.discards).toEqual(['1B']);
  });

  it('shows offers of 3 and 1, asks for one, and lets the other pair swap two', () => {
    const game = offers([3, 2, 1, 2]);
    expect(viewOf(game, 'E')).toMatchObject({ offer: 3, partnerOffer: 1, passSize: 1 });
    expect(faultOf(game, passing(game, 'E', 3))).toBe('courtesy-count');
    const swapped = replay(
      game,
      SEATS.map((seat, i) => passing(game, seat, [1, 2, 1, 2][i])),
    );
    expect(SEATS.map((seat) => swapped.places[seat].arrived.length)).toEqual([1, 2, 1, 2]);
    expect(rackSizes(allLook(swapped))).toEqual([14, 13, 13, 13]);
  });

  it('refuses a neighbor, a joker, a blind tile, and tiles before numbers', () => {
    const game = offers([1, 1, 1, 1]);
    expect(faultOf(at('courtesy'), { type: 'offer', seat: 'E', to: 'S', count: 1 })).toBe('courtesy-partner');
    expect(faultOf(game, passing(game, 'E', 'J'))).toBe('courtesy-no-jokers');
    expect(faultOf(game, passing(game, 'E', 0, [0]))).toBe('courtesy-no-blind');
    expect(faultOf(at('courtesy'), passing(game, 'E', 1))).toBe('courtesy-count');
  });
});
