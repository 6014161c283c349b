import { describe, expect, it } from 'vitest';
import { parseCard } from '#engine/card/card.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { goneFor } from '#engine/play/board.ts';
import { holdingOf } from '#engine/play/holding.ts';
import { slipIn } from '#engine/play/slips.ts';
import { holdsAll, without } from '#engine/tiles.ts';
import { nearestHands } from '#players/nearest.ts';
import { adviceFor } from '#teaching/coach/advice.ts';
import { changeWords, classicProgressWords, nearerCalls, toGo } from '#teaching/coach/play-advice.ts';
import { needsOf } from '#teaching/coach/rack-verdict.ts';
import { PRACTICE_CARD } from '../content.ts';
import {
  isClassicShape,
  isOneFromShape,
  numberIn,
  outOfReach,
  playHand,
  southIn,
  tilesFrom,
} from './hands.ts';

const cardOf = (...lines) =>
  parseCard(lines.map((line, at) => ({ id: `${at}`, name: `Line ${at}`, section: '', line })));
const stepsOf = (variant, count) =>
  Array.from({ length: count }, (_, code) => playHand(variant, code, 10)).flat();
const STEPS = { modern: stepsOf('modern', 5), classic: stepsOf('classic', 20) };

/** Reads back how many tiles she needs now, and how many after the move. */
function countsIn(words) {
  if (/be made/.test(words)) return { then: Infinity };
  const [, still, then, way, now] = /would (still )?need (\w+) tiles?(?:, (up|down) from (\w+))?\.$/.exec(
    words,
  );
  if (way) expect(way).toBe(numberIn(then) < numberIn(now) ? 'down' : 'up');
  return { then: numberIn(then), now: still ? numberIn(then) : way ? numberIn(now) : Infinity };
}

describe('in the modern game', () => {
  function distances({ seat, rack, board, task, discard }, move, lines) {
    const exposed = board.exposures[seat].map(({ tiles }) => tiles);
    const gone = without(outOfReach(board, seat), task === 'answer' ? [discard] : []);
    const now = tilesFrom(lines, rack, exposed, gone);
    if (move.type === 'call')
      return {
        now,
        then: tilesFrom(lines, without(rack, move.tiles), [...exposed, [discard, ...move.tiles]], gone),
      };
    const own =
      move.owner === seat && exposed.find((tiles) => tiles.includes('J') && tiles.includes(move.tile));
    const shown = exposed.map((tiles) => (tiles === own ? [move.tile, ...without(tiles, ['J'])] : tiles));
    return {
      now,
      then: tilesFrom(lines, [...without(rack, [move.tile]), 'J'], shown, own ? gone : [...gone, move.tile]),
    };
  }

  it('counts what a call or an exchange would do, on the whole card and on a card of one line', () => {
    const met = new Set();
    const chances = STEPS.modern.flatMap(({ view }) =>
      ['call', 'exchange']
        .flatMap((type) => legalMoves(view, type).slice(0, 1))
        .map((move) => ({ view, move })),
    );
    for (const [at, { view, move }] of chances.entries()) {
      const line =
        at % 4 > 0 ? (nearestHands(holdingOf(view), 4)[at % 4]?.line ?? PRACTICE_CARD[at % 54]) : undefined;
      const aimed = line ? { ...view, card: [line] } : view;
      const { now, then } = distances(view, move, line ? [line] : PRACTICE_CARD);
      const words = changeWords(aimed, move);
      expect({ now, ...countsIn(words) }, words).toEqual({ now, then });
      met.add(then === Infinity ? 'never' : Math.sign(then - now));
      if (move.type !== 'call') continue;
      expect(nearerCalls(aimed).some(({ tiles }) => String(tiles) === String(move.tiles))).toBe(then < now);
    }
    expect(met).toEqual(new Set([-1, 0, 1, 'never']));
  });

  it('says that only a joker will do when she holds all four of a tile and needs five', () => {
    const view = southIn({
      card: cardOf('33333a 222b 444b DDDc X40'),
      rack: '3B 3B 3B 3B 2C 2C 2C 4C 4C 4C WD WD WD N',
    });
    expect(needsOf(adviceFor(view).hand)).toBe('one Joker (nothing else will do)');
  });

  it('gives up a line when three of its pair tile are on view, but lets jokers save a pung', () => {
    const given = { exposed: 'N N N N | 2B 2B 2B', gone: '9B 9B', theirs: '9B J J' };
    const pair = southIn({ ...given, card: cardOf('NNNN 222a 99a 55555a X40'), rack: '9B 5B 5B 5B 5B J E' });
    const pung = southIn({ ...given, card: cardOf('NNNN 222a 999a 5555a X25'), rack: '9B 5B 5B 5B 5B J E' });
    expect([toGo(pair), adviceFor(pair).hand]).toEqual([Infinity, undefined]);
    expect(changeWords(pair, { type: 'discard', seat: 'S', tile: 'E' })).toBe('No line could be made.');
    expect(toGo(pung)).toBe(1);
    expect(needsOf(nearestHands(holdingOf(pung), 1, goneFor(pung))[0])).toBe(
      'one Joker (nothing else will do)',
    );
  });

  it('counts the tile that an exchange gives away as gone', () => {
    const view = southIn({
      card: cardOf('NNNN 222a 99a 55555a X40'),
      exposed: 'N N N N | 2B 2B 2B',
      theirs: '9B 9B J',
      rack: '9B 5B 5B 5B 5B W E',
    });
    expect(toGo(view)).toBe(2);
    expect(changeWords(view, { type: 'exchange', seat: 'S', tile: '9B', owner: 'W' })).toBe(
      'No line could be made.',
    );
  });
});

describe('in Classic', () => {
  it('says that she has the shape, or is one tile from it, only when she is', () => {
    const met = new Set();
    for (const { view } of STEPS.classic.filter(({ view }) => view.task !== 'answer')) {
      const words = classicProgressWords(view);
      if (view.task === 'discard')
        expect(words.startsWith('You have'), `${view.rack}`).toBe(isClassicShape(view.rack));
      else expect(words.startsWith('1 to go'), `${view.rack}`).toBe(isOneFromShape(view.rack));
      if (words.startsWith('You have'))
        expect(words.includes('only')).toBe(legalMoves(view, 'mahjong').length === 0);
      met.add(words.split(' ')[0]);
    }
    expect([...met]).toEqual(expect.arrayContaining(['You', '1', '2']));
  });

  it('does not take three jokers for a meld', () => {
    const view = southIn({ variant: 'classic', exposed: '1B 2B 3B | 4C 5C 6C | N N N', rack: '5D 5D J J J' });
    expect(classicProgressWords(view)).toMatch(/^1 to go/);
  });

  it('gives a finished hand its whole score', () => {
    const view = southIn({ variant: 'classic', exposed: '1B 2B 3B', rack: '4C 5C 6C 6D 7D 8D 2D 3D 4D N N' });
    expect(classicProgressWords(view)).toBe('You have four melds and a pair, worth 40.');
  });

  it('does not urge a call that would finish a hand under the minimum', () => {
    const view = southIn({ variant: 'classic', rack: '1B 2B 3B 4C 5C 6C 6D 7D 5B 5B 5B N N', thrown: '8D' });
    expect(nearerCalls(view)).toEqual([]);
    expect(changeWords(view, legalMoves(view, 'call')[0])).toBe(
      'Your hand would score only 22, and a win needs 25.',
    );
    expect(adviceFor(view).words).toEqual([
      'Let the 8 Dot go.',
      'It fits, but your hand would score too little to win.',
    ]);
  });
});

it('the Classic coach advises a sound move, and counts rightly what it leaves', () => {
  const moves = new Set();
  for (const { view } of STEPS.classic.filter(
    ({ move }, at) => at % 5 === 0 || !/draw|let-go/.test(move.type),
  )) {
    const { move, tiles, words } = adviceFor(view);
    const said = words.join(' ');
    expect([slipIn(view, move), holdsAll(view.rack, tiles)]).toEqual([null, true]);
    expect(said).not.toMatch(/undefined|Infinity|NaN|from no\./);
    if (move.type === 'discard' && /need/.test(said))
      expect(countsIn(said).then === 1, said).toBe(isOneFromShape(without(view.rack, tiles)));
    moves.add(move.type);
  }
  expect([...moves]).toEqual(
    expect.arrayContaining(['draw', 'discard', 'let-go', 'call', 'exchange', 'mahjong']),
  );
});
