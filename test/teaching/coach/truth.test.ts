import { expect, it } from 'vitest';
import { holdingOf } from '#engine/play/holding.ts';
import { slipIn } from '#engine/play/slips.ts';
import { nearestHands } from '#players/nearest.ts';
import { adviceFor } from '#teaching/coach/advice.ts';
import { CLAIMS, expectTrue } from './claims.ts';
import { CARDS, farAlongOn, viewsOn } from './views.ts';

const met = new Set();

it.each(Object.keys(CARDS))('every sentence of advice is true, on %s', (name) => {
  const views = [...viewsOn(CARDS[name], 12), ...farAlongOn(CARDS[name], 150)];
  expect(views.length).toBeGreaterThan(1500);
  for (const [at, view] of views.entries()) {
    const pinned = at % 5 ? undefined : (nearestHands(holdingOf(view), 9)[at % 9]?.line ?? view.card[0]).id;
    const advice = adviceFor(view, { pinned });
    if (advice.hand && view.phase === 'play') expect(slipIn(view, advice.move)).toBe(null);
    for (const claim of expectTrue(view, advice, pinned)) met.add(claim);
  }
});

it('those racks drew out every kind of sentence', () =>
  expect(Object.keys(CLAIMS).filter((claim) => !met.has(claim))).toEqual([]));
