import { describe, expect, it } from 'vitest';
import { bestScore, judgeHand } from '#engine/classic/judge.ts';
import { judgeClassicGroup } from '#engine/classic/melds.ts';
import { scoreReading } from '#engine/classic/score.ts';
import { SCORINGS } from '#engine/classic/scorings.ts';
import { nextClassicDealer, settle } from '#engine/classic/settlement.ts';
import { parseHand } from '#engine/classic/typed-hand.ts';
import { seeded } from '#engine/random.ts';
import { overusedTile, parseTiles, PLAIN_TILES } from '#engine/tiles.ts';
import printed from '../../fixtures/printed-scores.json';

const judge = (text, won, tile, scoring = 'classic', seat = 'E') =>
  judgeHand(parseHand(text).hand, { seat, won, tile }, SCORINGS[scoring]);
const asRecord = (payments) =>
  Object.fromEntries(payments.map(({ from, to, amount }) => [`${from}>${to}`, amount]));

describe('the 1920s table', () => {
  it.each(printed.hands)(
    'scores $source as printed',
    ({ hand, seat, won, tile, points, doubles, total, paidToWinner }) => {
      expect(judge(hand, won, tile, '1920s', seat).score).toMatchObject({
        points,
        multiplier: 2 ** doubles,
        total,
      });
      const paid = settle({ winner: seat, discarder: null, scores: { [seat]: total } }, SCORINGS['1920s']);
      expect(Object.fromEntries(paid.map(({ from, amount }) => [from, amount]))).toMatchObject(
        paidToWinner ?? {},
      );
    },
  );

  it.each(printed.settlements)('settles $scores as printed', ({ winner, scores, printedPayments }) =>
    expect(asRecord(settle({ winner, discarder: 'S', scores }, SCORINGS['1920s']))).toEqual(printedPayments),
  );

  it('gives 10 for a hand with no other points', () =>
    expect(judge('123b 456b 234c 678d 55d', 'discard', '2C', '1920s').score.total).toBe(30));

  it('has no jokers or flowers', () =>
    expect(judge('12b J 456b 234c 678d 55d', 'wall', '2C', '1920s').result).toBe('not-in-set'));
});

describe('the Classic table', () => {
  it.each([
    ['All Sequences', '[123b] 456b 234c 678d 55d', 'discard', '2C', 30],
    ['a concealed draw', '123b 456b 234c 678d 55d', 'wall', '2C', 80],
    ['a dealt hand, as a drawn win', '123b 456b 234c 678d 55d', 'deal', null, 80],
    ['All Pungs', '[222b] 999c EEE 44d J 55d', 'discard', '5D', 64],
    ['kongs, quints and own flowers', '[2222b J] (9999c) 123d 456d NN F1 S1 F2', 'replacement', 'N', 58],
    ['Mixed Honor', '[123b] 456b 789b RRR NN', 'discard', 'N', 48],
    ['All One Suit', '[123b] 456b 789b 222b 55b', 'discard', '5B', 88],
    ['Honor Hand, which is All Pungs too', '[EEE] SSS WWW RRR NN', 'discard', 'N', 288],
    ['the limit', 'EEE SSS WWW RRR NN', 'wall', 'N', 500],
    ['All Green', '[234b] 666b 88b J GGG 22b', 'discard', '2B', 500],
    ['Nine Gates', '1112345678999c 5c', 'discard', '5C', 500],
    ['Nine Gates spoiled by an exposure', '[111c] 2345678999c 5c', 'discard', '5C', 112],
    ['jokers read as pungs when that pays', '[2b J J] 5c J J 8d J J E J J NN', 'discard', 'N', 60],
  ])('scores %s', (_, hand, won, tile, total) =>
    expect(judge(hand, won, tile)).toMatchObject({ result: 'win', score: { total } }),
  );

  it.each([
    ['[123b] 456b 234c 666d 55d', 'under-minimum'],
    ['123b 456b 234c EEE N J', 'joker-in-pair'],
    ['EEE SSS WWW JJJ NN', 'win'],
    ['[123b] [456b] [234c] JJJ NN', 'joker-in-pair'],
    ['123b 456b 55d', 'wrong-count'],
    ['[124b] 456b 234c 666d 55d', 'bad-meld'],
    ['[JJJ] 456b 234c 666d 55d', 'bad-meld'],
    ['147b 258c 369d E S W N 5d', 'no-shape'],
    ['[123b] [123c] [123d] [456b] [456c] 55d', 'too-many-melds'],
  ])('finds %s to be: %s', (hand, result) =>
    expect(
      judge(
        hand,
        'discard',
        parseHand(hand).hand.loose.findLast((tile) => tile !== 'J'),
      ).result,
    ).toBe(result),
  );

  it('lets nobody win on a discarded joker', () =>
    expect(judge('12b J 456b 234c 678d 55d', 'discard', 'J').result).toBe('joker-claimed'));

  it('says what completes a hand one short, leaving out tiles that are all gone', () => {
    expect(judge('23b 456b 234c 678d 55d', 'wall', null).completing).toEqual(['1B', '4B', '7B', 'J']);
    expect(judge('[1111c] 23c 456b 678d 55d', 'wall', null).completing).toEqual(['4C', 'J']);
  });

  it('has the discarder pay twice, and passes the deal left unless the hand is drawn', () => {
    expect(
      asRecord(settle({ winner: 'E', discarder: 'W', scores: { E: 30, S: 8, W: 2 } }, SCORINGS.classic)),
    ).toEqual({ 'S>E': 30, 'W>E': 60, 'N>E': 30 });
    expect([nextClassicDealer('E', false), nextClassicDealer('E', true)]).toEqual(['N', 'E']);
  });

  it.each([
    ['1B 2B J', true],
    ['1B 2B 3B 4B', false],
    ['8B 9B 1B', false],
    ['1B 2C 3D', false],
    ['E S W', false],
    ['J J J', false],
    ['5D J', false],
    ['5D 5D 5D J J J', true],
    ['F1 F2 F3', false],
    ['1B J 4B', false],
  ])('finds the group %s legal: %s', (tiles, legal) =>
    expect(judgeClassicGroup(parseTiles(tiles)).legal).toBe(legal),
  );
});

describe('the best reading', () => {
  const SHAPES = PLAIN_TILES.flatMap((tile) => [
    [tile, tile, tile],
    ...(/^[1-7]/.test(tile) ? [[0, 1, 2].map((step) => `${+tile[0] + step}${tile[1]}`)] : []),
  ]);

  const meldsOf = (tiles) =>
    SHAPES.filter((faces) => {
      const open = [...faces];
      const real = tiles.filter((tile) => tile !== 'J');
      return (
        real.length > 0 && real.every((tile) => open.includes(tile) && open.splice(open.indexOf(tile), 1))
      );
    }).map((faces) => ({ kind: faces[0] === faces[1] ? 'pung' : 'sequence', tiles, faces, exposed: false }));

  /** Every partition of the tiles by position into a pair and triples, each tried as every meld there is. */
  function* partitions(tiles, needsPair) {
    if (tiles.length === 0) return yield [];
    const tried = new Set();
    for (let a = 1; a < tiles.length; a++) {
      for (let b = a; b < tiles.length; b++) {
        const picked = [...new Set([0, a, b])];
        const held = picked.map((i) => tiles[i]);
        if (tried.has(String(held))) continue;
        tried.add(String(held));
        const isPair = needsPair && held[0] === held[1] && held[0] !== 'J';
        const groups =
          a < b ? meldsOf(held) : isPair ? [{ kind: 'pair', tiles: held, faces: held, exposed: false }] : [];
        if (groups.length === 0) continue;
        for (const rest of partitions(
          tiles.filter((_, i) => !picked.includes(i)),
          needsPair && a < b,
        )) {
          for (const group of groups) yield [group, ...rest];
        }
      }
    }
  }

  function bruteBest(hand, { won, tile, seat }, scoring) {
    let best;
    const exposures = hand.declared.length
      ? meldsOf(hand.declared[0].tiles).map((meld) => [{ ...meld, exposed: true }])
      : [[]];
    for (const groups of partitions(hand.loose.toSorted(), true)) {
      for (const finished of groups.filter(({ tiles }) => tiles.includes(tile))) {
        for (const exposure of exposures) {
          const reading = [
            ...exposure,
            ...groups.map((group) => ({ ...group, exposed: won === 'discard' && group === finished })),
          ];
          best = Math.max(
            best ?? 0,
            scoreReading(reading, { hand, won, tile, seat, scoring, onlyTile: false }).total,
          );
        }
      }
    }
    return best;
  }

  it('agrees with brute force under both tables', () => {
    const random = seeded('readings');
    // The single-wait bonus does not depend on the reading, and the printed hands cover it.
    const tables = [
      SCORINGS.classic,
      { ...SCORINGS['1920s'], awards: { ...SCORINGS['1920s'].awards, onlyTile: undefined } },
    ];
    let wins = 0;
    for (let run = 0; run < 600; run++) {
      const shapes = random.coin() ? SHAPES : SHAPES.filter(([tile]) => /B|GD/.test(tile));
      const tiles = [0, 1, 2, 3].flatMap(() => random.pick(shapes));
      const [pair] = random.pick(shapes);
      tiles.push(pair, random.int(0, 5) ? pair : random.pick(PLAIN_TILES));
      const scoring = tables[run % 3 === 0 ? 1 : 0];
      for (let jokers = scoring.fullSet ? random.int(0, 8) : 0; jokers > 0; jokers--)
        tiles[random.int(0, 12)] = 'J';
      if (overusedTile(tiles)) continue;
      const declared = random.coin() ? [{ tiles: tiles.splice(0, 3), exposed: true }] : [];
      const hand = { declared, loose: tiles, bonus: [] };
      const how = {
        seat: 'S',
        won: random.pick(['discard', 'wall']),
        tile: random.pick(tiles.filter((tile) => tile !== 'J')),
      };
      const total = bestScore(hand, how, scoring)?.total;
      expect(total, JSON.stringify([hand, how])).toBe(bruteBest(hand, how, scoring));
      if (total) wins++;
    }
    expect(wins).toBeGreaterThan(250);
  });
});
