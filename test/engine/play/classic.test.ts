import { describe, expect, it } from 'vitest';
import { legalMoves } from '#engine/legal-moves.ts';
import { slipIn } from '#engine/play/slips.ts';
import { faultOf } from '#engine/referee.ts';
import { SEATS } from '#engine/seats.ts';
import { isBonus, parseTiles } from '#engine/tiles.ts';
import { viewOf } from '#engine/view.ts';
import { dealt, move, outcome, play, scene, settle } from './helpers.ts';

const table = (parts) => scene({ variant: 'classic', ...parts });
const ALL_SEQUENCES = '1B 2B 3B 4C 5C 6C 7D 8D 9D 2D 3D 9C 9C';
/** With a 4 Dot it has 20 for winning and 2 for the pung. */
const CHEAP = '1B 2B 3B 4C 5C 6C 7B 7B 7B 2D 3D 9C 9C';

describe('flowers and seasons', () => {
  it('that are dealt are laid down and replaced before the Charleston', () => {
    const games = Array.from({ length: 100 }, (_, code) => dealt('classic', String(code)));
    for (const { racks, board, wall } of games) {
      expect(SEATS.map((seat) => racks[seat].filter((tile) => !isBonus(tile)).length)).toEqual([
        14, 13, 13, 13,
      ]);
      expect(wall).toHaveLength(152 - 53 - Object.values(board.bonus).flat().length);
    }
    expect(games.filter(({ board }) => board.bonus.S.length > 0).length).toBeGreaterThan(20);
  });

  it('that are drawn are replaced from the far end, as often as need be, and the dead wall tops itself up', () => {
    const before = settle(table({ E: '1D', next: 'F1', last: '9B S2' }), 'E discard 1D');
    const game = play(before, 'N draw');
    expect([game.board.bonus.N, game.fresh.N]).toEqual([['F1', 'S2'], ['9B']]);
    expect(viewOf(game, 'N').wall).toBe(viewOf(before, 'N').wall - 3);
  });
});

it('turns go clockwise', () => {
  let game = settle(table({ E: '1D', next: '1B 1B 1B 1B' }), 'E discard 1D');
  for (const seat of 'NWSE') game = settle(game, `${seat} draw`, `${seat} discard 1B`);
  expect(game.board.discards).toEqual(parseTiles('1D 1B 1B 1B 1B'));
});

describe('claims', () => {
  const thrown = play(table({ E: '4D', N: '5D 6D', W: '4D 4D J', S: ALL_SEQUENCES }), 'E discard 4D');

  it('go to a win, then a pung, then a sequence', () => {
    const claims = ['N run 4D 5D 6D', 'W call 4D 4D', 'S mahjong'];
    expect(settle(thrown, ...claims).win.seat).toBe('S');
    expect(settle(thrown, ...claims.slice(0, 2)).turn).toBe('W');
    expect(settle(thrown, claims[0]).board.exposures.N).toMatchObject([{ tiles: ['4D', '5D', '6D'] }]);
  });

  it('make a sequence from any seat, and go to the nearer in turn', () => {
    expect(settle(thrown, 'S run 2D 2D 3D').turn).toBe('S');
    expect(settle(thrown, 'S run 2D 2D 3D', 'N run 4D 5D 6D').turn).toBe('N');
  });

  it.each(['W call 4D', 'N run 3D 5D 6D', 'N call 5D 6D', 'N call 4D 4D'])('refuse “%s”', (tried) =>
    expect(faultOf(thrown, move(tried))).toBe('classic-claim'),
  );

  it('never take a joker', () =>
    expect(faultOf(play(table({ E: 'J', S: ALL_SEQUENCES }), 'E discard J'), move('S mahjong'))).toBe(
      'classic-joker-discarded',
    ));
});

describe('kongs and larger sets', () => {
  it.each([
    ['5B 5B 5B', 'kong', '3C'],
    ['5B 5B 5B J', 'quint', '3C 2C'],
    ['5B 5B 5B J J', 'sextet', '3C 2C 1C'],
  ])('called with %s make a %s, and earn %s', (tiles, kind, earned) => {
    const game = settle(
      table({ E: '5B', W: '5B 5B 5B J J', last: '1C 2C 3C' }),
      'E discard 5B',
      `W call ${tiles}`,
    );
    expect(game.board.exposures.W).toMatchObject([{ kind, exposed: true }]);
    expect([game.fresh.W, game.racks.W.length]).toEqual([parseTiles(earned), 11]);
  });

  it('may be declared concealed, and then keep their jokers', () => {
    const game = play(table({ E: '5B 5B 5B J 5B', last: '1C' }), 'E kong 5B 5B 5B J');
    expect([game.board.exposures.E[0].exposed, game.fresh.E]).toEqual([false, ['1C']]);
    expect(faultOf(game, move('E exchange 5B E'))).toBe('classic-joker-exchange');
  });

  it('may grow from an exposed pung, and nobody may claim the tile', () => {
    const game = play(table({ E: '4D | 4D 4D 4D', S: ALL_SEQUENCES, last: '1C' }), 'E add 4D 4D');
    expect([game.board.exposures.E[0].kind, game.fresh.E]).toEqual(['kong', ['1C']]);
    expect(legalMoves(viewOf(game, 'S'))).toEqual([]);
  });

  it.each(['E kong 5B 5B 5B', 'E kong 5B 5B 5B 6B', 'E kong J J J J', 'E add 6B 6B'])(
    'refuse “%s”',
    (tried) => expect(faultOf(table({ E: '5B 5B 5B 6B J J J J' }), move(tried))).toBe('classic-sets'),
  );
});

it('a joker in a sequence is exchanged only for the tile that it stands for', () => {
  const called = settle(table({ E: '4D', W: '5D J 3D 6D' }), 'E discard 4D', 'W run 4D 5D J');
  expect(faultOf(called, move('W exchange 3D W'))).toBe('classic-joker-exchange');
  expect(play(called, 'W exchange 6D W').board.exposures.W[0].tiles).toEqual(['4D', '5D', '6D']);
});

describe('the end', () => {
  it('has all three pay the score and the discarder twice, and passes the deal left', () =>
    expect(outcome(settle(table({ E: '4D', S: ALL_SEQUENCES }), 'E discard 4D', 'S mahjong'))).toMatchObject({
      winnings: { score: { total: 30 } },
      gains: { E: -60, S: 120, W: -30, N: -30 },
      nextDealer: 'N',
    }));

  it('refuses a hand under 25, which wins if she draws the tile', () => {
    const thrown = play(table({ E: '4D', N: CHEAP, next: '4D' }), 'E discard 4D');
    expect(faultOf(thrown, move('N mahjong'))).toBe('classic-minimum');
    expect(outcome(play(settle(thrown), 'N draw', 'N mahjong')).gains).toEqual({
      E: -64,
      S: -64,
      W: -64,
      N: 192,
    });
  });

  it('counts her own flower toward the minimum, and nobody else’s', () => {
    const thrown = play(table({ E: '4D', N: CHEAP }), 'E discard 4D');
    const faultWith = (flower) =>
      faultOf(
        { ...thrown, board: { ...thrown.board, bonus: { ...thrown.board.bonus, N: [flower] } } },
        move('N mahjong'),
      );
    expect(['F4', 'F1'].map(faultWith)).toEqual([null, 'classic-minimum']);
  });

  it('names a joker in the pair as the fault', () =>
    expect(
      slipIn(viewOf(table({ E: '1B 2B 3B 4C 5C 6C 7D 8D 9D 2D 3D 4D N J' }), 'E'), move('E mahjong')),
    ).toBe('classic-joker-pair'));

  it('is a goulash with the dead wall untouched: nobody pays, and East deals again', () => {
    const start = table({ E: '1D', next: '1B', left: 15 });
    const game = settle(settle(start, 'E discard 1D'), 'N draw', 'N discard 1B');
    expect([game.win, game.wall.length]).toEqual([null, 14]);
    expect(outcome(game)).toEqual({ gains: { E: 0, S: 0, W: 0, N: 0 }, nextDealer: 'E' });
  });
});
