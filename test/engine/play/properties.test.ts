import { describe, expect, it } from 'vitest';
import { handsOf } from '#engine/card/hands.ts';
import { readingsOf } from '#engine/classic/readings.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { parseMoves, writeMoves } from '#engine/move-text.ts';
import { seeded } from '#engine/random.ts';
import { nextToMove, replay } from '#engine/referee.ts';
import { SEATS } from '#engine/seats.ts';
import { countOf, holdsAll, isBonus, naturals } from '#engine/tiles.ts';
import { VARIANTS } from '#engine/variants.ts';
import { viewOf } from '#engine/view.ts';
import { COACH } from '#players/coach.ts';
import { OPPONENTS } from '#players/opponents.ts';
import { moveFor, PLAIN_PLAYER } from '#players/strategy.ts';
import { TILE_COUNTER } from '#players/tile-counter.ts';
import { sampleSize } from '../../samples.ts';
import { everyTile } from '../charleston/helpers.ts';
import { dealt, outcome, redealtFor } from './helpers.ts';

const MOST_MOVES = 1000;

function playHand(variant, code, think) {
  const [games, moves] = [[dealt(variant, code)], []];
  for (let view; (view = nextToMove(games.at(-1))) && moves.length < MOST_MOVES;) {
    moves.push(think(view));
    games.push(replay(games.at(-1), moves.slice(-1)));
  }
  return { games, moves, end: games.at(-1) };
}

/** Makes any legal move in the play, to reach what sensible players never do. */
const reckless = (random) => (view) => {
  if (view.phase !== 'play') return moveFor(view, PLAIN_PLAYER);
  const legal = legalMoves(view);
  const type = random.pick([...new Set(legal.map((move) => move.type))]);
  return random.pick(legal.filter((move) => move.type === type));
};

/** Shares nothing with the matcher: the tiles must fill one spelling of the line, with jokers only in its larger groups. */
function expectModernWin({ racks, board, win }, { match: { line } }) {
  const shown = board.exposures[win.seat].map(({ tiles }) => tiles);
  const held = [...racks[win.seat], ...shown.flat()];
  const isSet = (group) => group.length > 2 && new Set(group).size === 1;
  const fits = (groups) =>
    holdsAll(groups.flat(), naturals(held)) &&
    holdsAll(racks[win.seat], groups.filter((group) => !isSet(group)).flat()) &&
    shown.every((tiles) =>
      groups.some((group) => group.length === tiles.length && holdsAll(group, naturals(tiles))),
    );
  expect(held).toHaveLength(14);
  expect(handsOf(line).some(fits)).toBe(true);
  expect(line.concealed && shown.length > 0).toBe(false);
}

function expectClassicWin({ racks, board, win: { seat } }, { score }) {
  const hand = { declared: board.exposures[seat], loose: racks[seat], bonus: board.bonus[seat] };
  expect(hand.loose.length + 3 * hand.declared.length).toBe(14);
  expect(readingsOf(hand).length).toBeGreaterThan(0);
  expect(score.total).toBeGreaterThanOrEqual(25);
}

function expectSoundHand(variant, { games, end }, random) {
  const set = VARIANTS[variant].set().sort().join();
  expect(end.phase).toBe('over');
  expect(SEATS.flatMap((seat) => legalMoves(viewOf(end, seat)))).toEqual([]);
  // A tile once lost or copied would stay so, and show at the end.
  for (const game of [random.pick(games), end]) expect(everyTile(game).join()).toBe(set);
  expect(Object.values(end.racks).flat().some(isBonus)).toBe(false);

  const { winnings, gains } = outcome(end);
  expect(Object.values(gains).reduce((sum, gain) => sum + gain)).toBe(0);
  expect(SEATS.filter((seat) => gains[seat] > 0)).toEqual(end.win ? [end.win.seat] : []);
  if (end.win) (variant === 'modern' ? expectModernWin : expectClassicWin)(end, winnings);
  else expect(viewOf(end, 'E').wall).toBe(0);
}

const codes = (name, count) => Array.from({ length: count }, (_, number) => `${name}-${number}`);
const BATCHES = sampleSize([1], [1, 2, 3, 4]);

describe.each(['modern', 'classic'])(
  '%s hands end, with 152 tiles, a valid win and payments that balance',
  (variant) => {
    it.each(BATCHES)('between the table’s players, batch %i', (batch) => {
      for (const code of codes(`table-${batch}`, 125))
        expectSoundHand(
          variant,
          playHand(variant, code, (view) => moveFor(view, OPPONENTS[variant])),
          seeded(code),
        );
    });

    it.each(BATCHES)('between reckless players, batch %i', (batch) => {
      for (const code of codes(`reckless-${batch}`, 125))
        expectSoundHand(variant, playHand(variant, code, reckless(seeded(code))), seeded(code));
    });
  },
);

it.each([
  ['modern', [TILE_COUNTER, OPPONENTS.modern, COACH]],
  ['classic', [OPPONENTS.classic]],
])('gives the same %s views and moves whatever the unseen tiles', (variant, strategies) => {
  for (const code of codes('unseen', 40)) {
    const random = seeded(code);
    const { games } = playHand(variant, code, (view) => moveFor(view, OPPONENTS[variant]));
    for (const game of random.shuffle(games.filter(({ phase }) => phase === 'play')).slice(0, 12)) {
      for (const seat of SEATS) {
        const [view, mixed] = [game, redealtFor(game, seat, random)].map((each) => viewOf(each, seat));
        expect(mixed).toEqual(view);
        if (view.task === 'wait') continue;
        // A copy, so that nothing remembered about the first rack can answer for the second.
        const copy = { ...mixed, rack: [...mixed.rack] };
        for (const strategy of strategies) expect(moveFor(copy, strategy)).toEqual(moveFor(view, strategy));
      }
    }
  }
});

it.each([
  ['modern', ['call', 'discard', 'draw', 'exchange', 'let-go']],
  ['classic', ['add', 'call', 'discard', 'draw', 'exchange', 'kong', 'let-go']],
])('saves every kind of %s move as text, and stays plain JSON', (variant, types) => {
  const made = codes('saved', 40).flatMap((code) => {
    const { games, moves, end } = playHand(variant, code, reckless(seeded(code)));
    const read = parseMoves(writeMoves(moves));
    expect(read).toEqual(moves);
    expect(JSON.parse(JSON.stringify(replay(games[0], read)))).toEqual(end);
    return read.map(({ type }) => type);
  });
  expect(made).toEqual(expect.arrayContaining([...types, 'pass', 'look', 'agree', 'offer']));
});

it('deals a Classic code with no plain flowers, and a modern one with no numbered ones', () => {
  const [modern, classic] = ['modern', 'classic'].map((variant) => everyTile(dealt(variant, 'tuesday-3')));
  expect([countOf(modern, 'F'), modern.filter(isBonus).length, modern.length]).toEqual([8, 0, 152]);
  expect([countOf(classic, 'F'), classic.filter(isBonus).length, classic.length]).toEqual([0, 8, 152]);
});
