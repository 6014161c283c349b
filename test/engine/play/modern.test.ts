import { describe, expect, it } from 'vitest';
import { legalMoves } from '#engine/legal-moves.ts';
import { goneFor } from '#engine/play/board.ts';
import { holdingOf } from '#engine/play/holding.ts';
import { seatBefore } from '#engine/play/outcome.ts';
import { slipIn } from '#engine/play/slips.ts';
import { faultOf } from '#engine/referee.ts';
import { SEATS } from '#engine/seats.ts';
import { countOf, holdsAll, parseTiles, without } from '#engine/tiles.ts';
import { viewOf } from '#engine/view.ts';
import { COACH } from '#players/coach.ts';
import { nearestHands } from '#players/nearest.ts';
import { OPPONENTS } from '#players/opponents.ts';
import { moveFor } from '#players/strategy.ts';
import { callsOpenTo, cardOf, move, outcome, play, scene, settle } from './helpers.ts';

const CARD = cardOf(
  'FF 2222a 4444b 8888c X25',
  '111a 333a 555a 777a 99a X25',
  'FFF 22a 444a 666a 888a X25',
  'FFFF 777a 888a 9999a X25',
);
const table = (parts) => scene({ card: CARD, ...parts });
const WAITING_FOR_7 = '1C 1C 1C 3C 3C 3C 5C 5C 5C 7C J 9C 9C';

describe('turns', () => {
  it('go to the right, each a draw from the front of the wall and a discard', () => {
    let game = settle(table({ E: '1D', next: 'N W S E' }), 'E discard 1D');
    for (const [seat, tile] of ['SN', 'WW', 'NS', 'EE']) {
      game = play(game, `${seat} draw`);
      expect(game.fresh[seat]).toEqual([tile]);
      game = settle(game, `${seat} discard ${tile}`);
    }
    expect(game.board.discards).toEqual(parseTiles('1D N W S E'));
  });

  it.each([
    ['W draw', 'dead-out-of-turn'],
    ['S discard 2B', 'discard-without-drawing'],
    ['S call 1D 1D', 'call-window'],
    ['E call J J', 'call-own-discard'],
  ])('refuse “%s” by %s', (tried, rule) => {
    const game = settle(table({ E: '1D J J', S: '2B 1D 1D' }), 'E discard 1D');
    expect(faultOf(game, move(tried))).toBe(rule);
  });
});

describe('calls', () => {
  const thrown = play(table({ E: '7C', S: '7C J 1D', W: 'J J', N: WAITING_FOR_7 }), 'E discard 7C');

  it.each([[['S call 7C J', 'N mahjong']], [['N mahjong', 'S call 7C J']]])(
    'go to a win before an exposure, whoever speaks first: %s',
    (answers) => {
      const game = settle(thrown, ...answers);
      expect(game.win).toMatchObject({ seat: 'N', outbid: [{ seat: 'S', purpose: 'set' }] });
      expect([game.racks.S, game.board.exposures.S]).toEqual([thrown.racks.S, []]);
    },
  );

  it('go to the nearer in turn when two would expose', () =>
    expect(settle(thrown, 'W call J J', 'S call 7C J').turn).toBe('S'));

  it('are not heard until all three have answered', () =>
    expect(viewOf(play(thrown, 'S call 7C J'), 'W')).toEqual(viewOf(play(thrown, 'S let-go'), 'W')));

  it('let the caller’s discard be called, and play go on from her', () => {
    const start = table({ E: '7C 1D 1D', W: '7C 7C 1D' });
    const second = play(settle(start, 'E discard 7C', 'W call 7C 7C'), 'W discard 1D');
    expect(settle(second)).toMatchObject({ turn: 'N', step: { to: 'draw' } });
    expect(settle(second, 'E call 1D 1D')).toMatchObject({ turn: 'E', step: { to: 'discard' } });
  });

  it('may be made with two jokers and no natural tile', () => {
    expect(callsOpenTo(thrown, 'W')).toContain('J J');
    expect(settle(thrown, 'W call J J').board.exposures.W).toMatchObject([{ tiles: ['7C', 'J', 'J'] }]);
  });

  it('may show three flowers or four', () => {
    const game = play(table({ E: 'F', S: 'F F J 1D 2D 3D 4D 5D 6D 7D 8D 9D N' }), 'E discard F');
    expect(callsOpenTo(game, 'S')).toEqual(['F F', 'F J', 'F F J']);
  });

  it('never take a joker, even to win', () => {
    const game = play(table({ E: 'J', N: WAITING_FOR_7, S: 'J J' }), 'E discard J');
    for (const seat of 'SWN') expect(legalMoves(viewOf(game, seat))).toEqual([{ type: 'let-go', seat }]);
    expect(faultOf(game, move('N mahjong'))).toBe('joker-discarded');
  });

  it('that complete the hand are paid as a win on the discard', () => {
    const start = table({ E: '8C', S: 'F F 2D 2D 2D 2D 4B 4B 4B J 8C 8C 8C' });
    const game = play(settle(start, 'E discard 8C', 'S call 8C 8C 8C'), 'S mahjong');
    expect(outcome(game).gains).toEqual({ E: -50, S: 100, W: -25, N: -25 });
  });

  it('leave a third like tile to be discarded, and no other goes', () => {
    const start = table({ E: '7C', S: '7C 7C 7C' });
    const game = play(settle(start, 'E discard 7C', 'S call 7C 7C'), 'S discard 7C');
    expect(game.racks.S).toEqual(without(start.racks.S, parseTiles('7C 7C 7C')));
    expect([game.board.discards, game.board.exposures.S[0].tiles]).toEqual([['7C'], ['7C', '7C', '7C']]);
  });

  it.each([
    ['S call 7C', 'call-for-pair'],
    ['S call 8C 9C', 'call-for-run'],
    ['S call 7C N', 'call-for-what'],
    ['S call 7C 7C J', 'dead-hand-causes'],
  ])('refuse “%s” by %s', (tried, rule) =>
    expect(faultOf(play(table({ E: '7C', S: '7C 7C 8C 9C N J' }), 'E discard 7C'), move(tried))).toBe(rule),
  );

  it('take a tile for a concealed hand only to win', () => {
    const card = cardOf('111a 333a 555a 777a 99a C30');
    const game = play(table({ card, E: '7C', N: WAITING_FOR_7 }), 'E discard 7C');
    expect(legalMoves(viewOf(game, 'N')).map(({ type }) => type)).toEqual(['let-go', 'mahjong']);
  });

  it('stop a learner when three of her only line’s pair are on view, but not three of a pung', () => {
    const card = cardOf('111a 333a 555a 777a 99a X25');
    const slipWith = (seen) =>
      slipIn(
        viewOf(play(table({ card, seen, E: '7C', S: '7C 7C' }), 'E discard 7C'), 'S'),
        move('S call 7C 7C'),
      );
    expect(['9C 9C 9C', '9C 9C', '5C 5C 5C'].map(slipWith)).toEqual(['dead-unwinnable', null, null]);
  });
});

describe('the last discard', () => {
  const thrown = play(table({ E: '7C', N: WAITING_FOR_7, left: 0 }), 'E discard 7C');

  it('can win', () => expect(settle(thrown, 'N mahjong').win.seat).toBe('N'));

  it('makes a wall game only when all have let it go, and then nobody pays', () => {
    expect(play(thrown, 'S let-go', 'W let-go').phase).toBe('play');
    expect(settle(thrown).win).toBeNull();
    expect(outcome(settle(thrown))).toEqual({ gains: { E: 0, S: 0, W: 0, N: 0 }, nextDealer: 'S' });
  });
});

describe('exposures', () => {
  const declaring = (E, card) => faultOf(table({ E, ...(card && { card }) }), move('E mahjong'));

  it('keep their joker, and their size', () => {
    expect(declaring('F F 4B 4B 4B 4B 8C 8C 8C 8C | 2D 2D 2D J')).toBeNull();
    const card = cardOf('222a 4444b 8888c FFF X25');
    expect(declaring('2D 2D 2D J F F F 4B 4B 4B 8C 8C 8C 8C', card)).toBeNull();
    expect(declaring('F F F 4B 4B 4B 8C 8C 8C 8C | 2D 2D 2D J', card)).toBe('card-match-exactly');
  });

  it('count toward a win on a discard', () => {
    const start = table({ E: '9C', W: '5C 5C 5C 7C 7C 7C 9C | 1C 1C 1C | 3C 3C J' });
    expect(settle(start, 'E discard 9C', 'W mahjong').win.seat).toBe('W');
  });

  it.each(['2C 2C 2C | 4C 4C 4C', '9D 9D 9D 9D', 'F F F J'])(
    '%s are in every hand suggested, and none of those is concealed',
    (shown) => {
      const view = viewOf(scene({ E: `| ${shown}` }), 'E');
      const hands = nearestHands(holdingOf(view), Infinity, goneFor(view));
      expect(hands.length).toBeGreaterThan(0);
      for (const { line, used } of hands) {
        expect(line.concealed).toBe(false);
        expect(holdsAll(used, parseTiles(shown.replace('|', '')))).toBe(true);
      }
    },
  );

  it('come only from calls', () =>
    expect(faultOf(table({ E: '2D 2D 2D 2D' }), move('E kong 2D 2D 2D 2D'))).toBe(
      'exposure-only-from-calls',
    ));
});

describe('jokers', () => {
  it.each(SEATS)('in %s’s exposure can be had after drawing, and before discarding', (owner) => {
    const start = table({ E: '1D', S: '', next: '5B', [owner]: '1D | 5B 5B J' });
    const drawn = play(settle(start, 'E discard 1D'), 'S draw');
    const game = play(drawn, `S exchange 5B ${owner}`);
    expect(game.board.exposures[owner][0].tiles).toEqual(['5B', '5B', '5B']);
    expect(countOf(game.racks.S, 'J')).toBe(countOf(drawn.racks.S, 'J') + 1);
    expect(viewOf(game, 'S').task).toBe('discard');
  });

  it('cannot be had before drawing, or for another tile', () => {
    const game = settle(table({ E: '1D', S: '5B 6B', W: '| 5B 5B J' }), 'E discard 1D');
    expect(faultOf(game, move('S exchange 5B W'))).toBe('joker-exchange-too-early');
    expect(faultOf(game, move('N exchange 5B W'))).toBe('joker-exchange-when');
    expect(faultOf(play(game, 'S draw'), move('S exchange 6B W'))).toBe('joker-exchange');
  });

  it('that complete a hand by an exchange are paid as self-picked, even after a call', () => {
    const start = table({ E: '1C', S: '1C 1C 3C 3C 3C 5C 5C 5C 7C 7C 9C 9C 5B', W: '| 5B 5B J' });
    const game = play(settle(start, 'E discard 1C', 'S call 1C 1C'), 'S exchange 5B W', 'S mahjong');
    expect(outcome(game).gains).toEqual({ E: -50, S: 150, W: -50, N: -50 });
  });

  it('are discarded by a player with nothing else to spare', () => {
    const game = table({ E: '1C 1C 1C 3C 3C 3C 5C 5C 5C 7C 7C J 9C J' });
    for (const player of [OPPONENTS.modern, COACH])
      expect(moveFor(viewOf(game, 'E'), player)).toEqual(move('E discard J'));
    expect(play(game, 'E discard J').board.discards).toEqual(['J']);
  });
});

describe('a win', () => {
  const LINES = ['F 666a 888a DDDa NNNN X25 any', 'FFFF 66666a 88888a X45'];

  it.each([[LINES], [LINES.toReversed()]])('is paid for the best line that it fits, of %s', (lines) => {
    const E = 'F 6C 6C 6C 8C 8C 8C J J J J J J J';
    for (const line of lines) expect(faultOf(scene({ card: cardOf(line), E }), move('E mahjong'))).toBeNull();
    expect(outcome(play(scene({ card: cardOf(...lines), E }), 'E mahjong')).gains.S).toBe(-90);
  });

  it('is doubled without jokers', () => {
    const start = table({ E: '7C', N: WAITING_FOR_7.replace('J', '7C') });
    expect(outcome(settle(start, 'E discard 7C', 'N mahjong')).gains).toEqual({
      E: -100,
      S: -50,
      W: -50,
      N: 200,
    });
  });

  it('is refused if it fits no line, and the hand goes on', () => {
    const game = table({ E: `${WAITING_FOR_7} N` });
    expect(slipIn(viewOf(game, 'E'), move('E mahjong'))).toBe('card-match-exactly');
    expect(() => play(game, 'E mahjong')).toThrow('card-match-exactly');
  });

  it('passes the deal to the right, and the winds move round with it', () => {
    const { nextDealer } = outcome(play(table({ E: `${WAITING_FOR_7} 7C` }), 'E mahjong'));
    expect(SEATS.map((wind) => seatBefore(wind, nextDealer))).toEqual(['S', 'W', 'N', 'E']);
  });
});
