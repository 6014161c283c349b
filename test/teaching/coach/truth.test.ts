import { expect, it } from 'vitest';
import { holdingOf } from '#engine/play/holding.ts';
import { slipIn } from '#engine/play/slips.ts';
import { parseTiles } from '#engine/tiles.ts';
import { nearestHands } from '#players/nearest.ts';
import { adviceFor } from '#teaching/coach/advice.ts';
import { viewAt } from '#teaching/coach/moments.ts';
import { PRACTICE_CARD } from '../../content.ts';
import { cardOf } from '../../engine/play/helpers.ts';
import { sampleSize } from '../../samples.ts';
import { southIn } from '../hands.ts';
import { CLAIMS, expectTrue, keyOf } from './claims.ts';
import { CARDS, classicViews, farAlongOn, viewsOn } from './views.ts';

const met = new Set();

function expectTrueAt(view, asking) {
  const advice = adviceFor(view, asking);
  if (advice.hand && view.phase === 'play') expect(slipIn(view, advice.move)).toBe(null);
  for (const claim of expectTrue(view, advice, asking)) met.add(claim);
  return advice;
}

const pinAt = (view, at) =>
  at % 5 ? undefined : (nearestHands(holdingOf(view), 9)[at % 9]?.line ?? view.card[0]).id;

// These players take no notice of the coach, which must remember its hand for each all the same.
it.each(Object.keys(CARDS))(
  'every sentence of advice is true, on %s',
  (name) => {
    const [views, farAlong] = [
      viewsOn(CARDS[name], sampleSize(12, 60)),
      farAlongOn(CARDS[name], sampleSize(150, 600)),
    ];
    const named = {};
    expect(views.length + farAlong.length).toBeGreaterThan(1500);
    for (const [at, view] of views.entries()) {
      if (view.task === 'pass' && view.pass.number === 1) delete named[view.seat];
      const pinned = pinAt(view, at);
      const { hand } = expectTrueAt(view, { pinned, earlier: named[view.seat] });
      if (hand && !pinned) named[view.seat] = keyOf(hand);
    }
    for (const [at, view] of farAlong.entries()) expectTrueAt(view, { pinned: pinAt(view, at) });
  },
  300_000,
);

it('every sentence of advice is true, in Classic', () => {
  for (const view of classicViews(sampleSize(8, 100))) expectTrueAt(view);
});

it.each([
  ['first-right', 'J J J F F 6D 6D 6D 8D 8D 8D 8D 7B'],
  ['first-right', 'F WD WD 3B 3B 6B 6B 7B 6C 6C 6C 9C 9C', 'tango 3B3B3B6B6B6B9B9B6C6C6C9C9C9C'],
  ['first-left', 'J F 1D 2D 3D 9D 9D 2C 4C 9C S GD GD'],
  ['first-left', 'J J F F 1D 1D 1D 5D 5D 5D 2B 3C WD'],
  ['stop', 'J 8D 2C 2C 2C 4C 6C 6C 8C RD RD RD WD'],
  ['stop', 'J 7B 1C 5C 6C 6C 7C 7C 8C 8C 8C 9C 9C'],
  ['courtesy', 'J F 1D 2D 3D 9D 9D 2C 4C 9C S GD GD'],
])('the rarer things that it says are true, at the %s with %s', (moment, tiles, earlier) => {
  const real = { rack: parseTiles(tiles), exposed: [], moment, blindRule: 'arriving' };
  expectTrueAt(viewAt(PRACTICE_CARD, real), { earlier });
});

it.each([
  {
    card: cardOf('NNNN 222a 99a 55555a X40'),
    exposed: 'N N N N | 2B 2B 2B',
    gone: '9B 9B 9B',
    rack: '5B 5B 5B 5B 1D W E',
  },
  { variant: 'classic', rack: 'N N N N 1B 2B 3B 4C 5C 7D 7D 1D 9C E' },
  { variant: 'classic', exposed: 'N N N', rack: '1B 2B 3B 4C 5C 7D 7D 1D 9C E N' },
  { variant: 'classic', rack: '1B 2B 3B 4C 5C 6C 6D 7D 5B 5B 5B N N', thrown: '8D' },
])(
  'the rarer things that it says are true, in play with $rack',
  (given) => void expectTrueAt(southIn(given)),
);

// It is checked wherever it is said, but no rack is known that draws it out.
const UNMET = /other hands can spare more/;

it('those racks drew out every kind of sentence', () =>
  expect(Object.keys(CLAIMS).filter((claim) => !met.has(claim) && !UNMET.test(claim))).toEqual([]));
