import { execFileSync, spawnSync } from 'node:child_process';
import { describe, expect, it } from 'vitest';
import { bySeat, SEATS } from '#engine/seats.ts';
import { parseTiles } from '#engine/tiles.ts';
import { viewOf } from '#engine/view.ts';
import { bestHand } from '#players/best-hands.ts';
import { COACH } from '#players/coach.ts';
import { dangerOf } from '#players/danger.ts';
import { largeGiftIn } from '#players/gifts.ts';
import { GENTLE } from '#players/opponents.ts';
import { moveFor } from '#players/strategy.ts';
import { TILE_COUNTER } from '#players/tile-counter.ts';
import { playDeal } from '../../bench/deals.ts';
import { PRACTICE_CARD } from '../content.ts';
import { allPass, at } from '../engine/charleston/helpers.ts';
import { cardOf, dealt, move, play, scene } from '../engine/play/helpers.ts';

const viewAt = (...game) => viewOf(at(...game), 'E');
const choice = (game, seat = 'E') => moveFor(viewOf(game, seat), COACH);

describe('in the Charleston', () => {
  const passedOf = (rack, kept) =>
    COACH(viewAt('first-right', rack)).tiles.filter((tile) => parseTiles(kept).includes(tile));

  it.each([
    ['F 1D 2D 8D 1B 3B 4B 5B 9B 1C 1C 4C 6C 8C', '1C'],
    ['J F 8D 7B 7B 8B 8B E S N N RD GD WD', 'F 7B 8B 8D'],
  ])('from %s it keeps %s', (rack, kept) => expect(passedOf(rack, kept)).toEqual([]));

  const openings = Array.from({ length: 400 }, (_, code) => viewOf(dealt('modern', `open-${code}`), 'S'));

  it('never sends two jokers after a line that takes none', () => {
    const withJokers = openings.filter(({ rack }) => rack.filter((tile) => tile === 'J').length > 1);
    expect(withJokers.length).toBeGreaterThan(30);
    expect(withJokers.map((view) => bestHand(view).line.section)).not.toContain('Singles and pairs');
  });

  it('seldom opens by passing a pair or a flower', () =>
    expect(openings.filter((view) => largeGiftIn(COACH(view).tiles)).length).toBeLessThan(
      openings.length / 25,
    ));

  // One tile from Weather Vane, with one to spare.
  const CLOSE = 'N N N N E E E W W W W S S 7C';

  it('goes blind, stops and offers fewer for a hand that cannot spare three', () => {
    expect(choice(at('first-left', CLOSE))).toMatchObject({ tiles: ['7C'], blind: [0, 1] });
    expect(choice(at('second-left', CLOSE)).type).toBe('stop');
    expect(choice(at('courtesy', CLOSE))).toMatchObject({ type: 'offer', count: 1 });
  });

  it('looks at all that came from across, since she can still pass it on', () =>
    expect(choice(allPass(at('first-across', `1B 2B 3B ${CLOSE.slice(0, -7)}`, 'across'))).leave).toEqual(
      [],
    ));
});

describe('in the play', () => {
  const card = cardOf('111a 333a 555a 777a 99a X25', '222a 444a 666a 888a FF X25');

  it('leaves the hand whose tiles are gone for the one whose tiles are not', () => {
    const E = '1C 1C 3C 3C 5C 5C 7C 2B 2B 4B 4B 6B 6B 8B';
    const thrown = (seen) => choice(scene({ card, E, seen })).tile[1];
    expect([thrown('9C 9C 7C 7C 7C 5C 5C'), thrown('8B 8B 8B 6B 6B 4B 4B')]).toEqual(['C', 'B']);
  });

  it('calls for a pung that it needs, and lets go a tile that it does not', () => {
    const S = '1C 1C 3C 3C 3C 5C 5C 5C 7C 7C 9C 9C N';
    const answer = (tile) => choice(play(scene({ card, E: tile, S }), `E discard ${tile}`), 'S');
    expect([answer('1C'), answer('3C')]).toEqual([move('S call 1C 1C'), move('S let-go')]);
  });

  it('takes a joker for a spare tile, but not for the last of a single that it needs', () => {
    const table = { card: cardOf('NEWS 111a 333a 5555a X25'), E: 'N E W S 1C 1C 1C 3C 3C 5C 5C 5C 9D 9B' };
    expect(choice(scene({ ...table, W: '| 9D 9D J' }))).toEqual(move('E exchange 9D W'));
    expect(choice(scene({ ...table, W: '| N N N J' })).type).toBe('discard');
  });

  it('holds a spare tile that fits the exposures, late in a hand', () => {
    const view = viewOf(
      scene({
        card,
        left: 20,
        E: '1C 1C 1C 3C 3C 3C 5C 5C 7C 7C 9C 9C 8B N',
        W: '| 2B 2B 2B | 4B 4B 4B | 6B 6B 6B',
      }),
      'E',
    );
    expect(dangerOf(view, '8B')).toBeGreaterThan(2 * dangerOf(view, 'N'));
    expect(COACH(view).tile).not.toBe('8B');
  });
});

it('the coach wins more hands than a tile counter, and a gentle player fewer', () => {
  const [gentle, counter, coach] = [GENTLE, TILE_COUNTER, COACH].map(
    (player) =>
      Array.from({ length: 160 }, (_, number) => {
        const players = bySeat((seat) => (seat === SEATS[number % 4] ? player : TILE_COUNTER));
        return playDeal(`levels-${number}`, PRACTICE_CARD, players).winner === SEATS[number % 4];
      }).filter(Boolean).length,
  );
  expect(gentle).toBeLessThan(counter);
  expect(coach).toBeGreaterThan(counter);
}, 120_000);

describe('its benchmark', () => {
  it('ends with a line of JSON that accounts for every deal', () => {
    const flags = ['--deals', '6', '--seed', 'any text', '--card', 'bench/cards/fitting.txt'];
    const lines = String(execFileSync(process.execPath, ['bench/coach.ts', ...flags]))
      .trim()
      .split('\n');
    const { deals, wins, othersWins, wallGames, ...rest } = JSON.parse(lines.at(-1));
    expect([deals, wins + othersWins + wallGames, rest]).toEqual([6, 6, {}]);
  });

  it.each([
    [['--deals', 'lots'], '--deals takes a whole number'],
    [['--card', 'missing.txt'], 'missing.txt'],
  ])('refuses %j with the cause', (flags, cause) => {
    const { status, stderr } = spawnSync(process.execPath, ['bench/coach.ts', ...flags]);
    expect([status, String(stderr)]).toEqual([1, expect.stringContaining(cause)]);
  });
});
