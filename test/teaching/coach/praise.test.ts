import { expect, it } from 'vitest';
import { deal } from '#engine/deal.ts';
import { replay } from '#engine/referee.ts';
import { bySeat } from '#engine/seats.ts';
import { countOf } from '#engine/tiles.ts';
import { VARIANTS } from '#engine/variants.ts';
import { OPPONENTS } from '#players/opponents.ts';
import { playOn } from '#players/play-on.ts';
import { praiseFor } from '#teaching/coach/praise.ts';
import { sampleSize } from '../../samples.ts';
import { GAMES, opened, scene } from '../hands.ts';
import { tileNamed } from './claims.ts';

/** Each kind of praise, and what the winner must have done to earn it. */
const PRAISE = {
  'you swapped your (.+) for a joker': ({ own }, name) =>
    expect(own).toContainEqual(expect.objectContaining({ type: 'exchange', tile: tileNamed(name) })),
  'you kept your (pair of )?(.+) through every pass'({ own, dealt, won }, isPair, name) {
    const [tile, passes] = [tileNamed(name), own.filter(({ type }) => type === 'pass')];
    expect([countOf(dealt, tile) > 1, countOf(dealt, tile) === 2]).toEqual([true, !!isPair]);
    expect([passes.length > 0, countOf(won, tile) > 1]).toEqual([true, true]);
    expect(passes.flatMap(({ tiles }) => tiles)).not.toContain(tile);
  },
  'you called the (.+) when you needed it': ({ called }, name) => expect(called).toContain(tileNamed(name)),
  'you saw that your hand was complete': ({ own }) => expect(own.at(-1).type).toBe('mahjong'),
  'you won without a single joker': ({ won }) => expect(won).not.toContain('J'),
};

/** The discards that a seat called and got. A call may lose to another player's. */
function calledBy(seat, { start, moves }) {
  let game = start;
  return moves.flatMap((move) => {
    const before = game;
    game = replay(game, [move]);
    const isShown = game.board.exposures[seat].length > before.board.exposures[seat].length;
    return isShown && before.step?.to === 'answer' ? before.board.discards.at(-1) : [];
  });
}

function expectEarned(log) {
  const { start, moves, game } = log;
  const { seat } = game.win;
  const praise = praiseFor(log, seat);
  const claim = Object.keys(PRAISE).find((pattern) => new RegExp(`^${pattern}\\.$`).test(praise));
  const facts = {
    own: moves.filter((move) => move.seat === seat),
    dealt: start.racks[seat],
    won: [...game.racks[seat], ...game.board.exposures[seat].flatMap(({ tiles }) => tiles)],
    called: calledBy(seat, log),
  };
  expect(
    () => PRAISE[claim](facts, ...new RegExp(`^${claim}\\.$`).exec(praise).slice(1)),
    praise,
  ).not.toThrow();
  return claim;
}

it.each(GAMES)('praises the winner of a %s hand only for what the moves show', (variant) => {
  const met = new Set();
  for (let code = 0; code < sampleSize(30, 600); code++) {
    const start = opened(variant, deal(`praise-${code}`, {}, VARIANTS[variant].set()));
    const log = playOn(
      start,
      bySeat(() => OPPONENTS[variant]),
    );
    if (log.game.win) met.add(expectEarned(log));
  }
  expect([...met]).toEqual(expect.arrayContaining(Object.keys(PRAISE).slice(0, 3)));
});

it.each([
  ['S', 'you won without a single joker'],
  ['J', 'you saw that your hand was complete'],
])('still finds something true to say of a hand that only drew the %s', (last, praise) => {
  const start = scene({ rack: `N N N N E E E W W W W S S ${last}` });
  const moves = [{ type: 'mahjong', seat: 'S' }];
  expect(expectEarned({ start, moves, game: replay(start, moves) })).toBe(praise);
});
