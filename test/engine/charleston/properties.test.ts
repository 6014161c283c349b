import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { deal } from '#engine/deal.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { seeded } from '#engine/random.ts';
import { replay } from '#engine/referee.ts';
import { bySeat, SEATS } from '#engine/seats.ts';
import { countOf, fullSet } from '#engine/tiles.ts';
import { viewOf } from '#engine/view.ts';
import { everyTile, open, rackSizes, randomMove } from './helpers.ts';

/** Up to East's first discard. */
function playOut(dealt, rule, seed) {
  const random = seeded(seed);
  const games = [{ ...open(dealt, rule), card: [] }];
  const moves = [];
  while (games.at(-1).board.discards.length === 0) {
    moves.push(randomMove(games.at(-1), random));
    games.push(replay(games.at(-1), moves.slice(-1)));
  }
  return { games, moves };
}

const forAnyGame = (check) =>
  fc.assert(fc.property(fc.string(), fc.constantFrom('arriving', 'across'), check), {
    seed: 1,
    numRuns: 200,
  });

it('lists as legal, once each, the moves that the judge allows and no others', () =>
  fc.assert(
    fc.property(fc.string(), fc.constantFrom('arriving', 'across'), (seed, rule) => {
      const { games, moves } = playOut(deal(seed), rule, seed);
      const key = (move) => JSON.stringify(move, (_, part) => (Array.isArray(part) ? part.toSorted() : part));
      moves.forEach((move, turn) => {
        const legal = legalMoves(viewOf(games[turn], move.seat));
        expect(legal.map(key)).toContain(key(move));
        expect(new Set(legal.map(key)).size).toBe(legal.length);
        expect(() => replay(games[turn], [seeded(seed).pick(legal)])).not.toThrow();
      });
    }),
    { seed: 1, numRuns: 25 },
  ));

it('goes from the Charleston to play, as plain JSON throughout', () =>
  forAnyGame((seed, rule) => {
    const { games } = playOut(deal(seed), rule, seed);
    expect([...new Set(games.map(({ phase }) => phase))]).toEqual(['charleston', 'play']);
    const game = seeded(seed).pick(games);
    expect(JSON.parse(JSON.stringify(game))).toStrictEqual(game);
  }));

it('never loses or copies a tile', () =>
  forAnyGame((seed, rule) => {
    const set = fullSet().sort().join();
    for (const game of playOut(deal(seed), rule, seed).games) expect(everyTile(game).join()).toBe(set);
  }));

it('ends the passing at 14, 13, 13, 13', () =>
  forAnyGame((seed, rule) => {
    expect(rackSizes(playOut(deal(seed), rule, seed).games.at(-2))).toEqual([14, 13, 13, 13]);
  }));

it('never moves a joker to another seat', () =>
  forAnyGame((seed, rule) => {
    const { games } = playOut(deal(seed), rule, seed);
    const jokers = (game) => SEATS.map((seat) => countOf(game.racks[seat], 'J'));
    for (const game of games) expect(jokers(game)).toEqual(jokers(games[0]));
  }));

it('shows a seat the same view whatever the tiles it has not seen', () =>
  forAnyGame((seed, rule) => {
    // Giving every tile its own name lets the test follow each one.
    const relabel = ({ racks, wall }, name) => ({
      racks: bySeat((seat) => racks[seat].map(name)),
      wall: wall.map(name),
    });
    let serial = 0;
    const dealt = relabel(deal(seed), () => `tile-${serial++}`);
    const { games, moves } = playOut(dealt, rule, seed);
    const seat = seeded(seed).pick(SEATS);
    const seen = new Set(dealt.racks[seat]);
    games.forEach((game, turn) => {
      const last = moves[turn - 1];
      if (last?.type === 'discard') seen.add(last.tile);
      if (last?.type === 'look' && last.seat === seat) {
        const { arrived } = games[turn - 1].places[seat];
        arrived.filter((_, position) => !last.leave.includes(position)).forEach((tile) => seen.add(tile));
      }
      const disguise = (tile) => (seen.has(tile) ? tile : `other-${tile}`);
      const disguised = JSON.parse(JSON.stringify(game).replace(/tile-\d+/g, disguise));
      expect(viewOf(disguised, seat)).toEqual(viewOf(game, seat));
    });
  }));
