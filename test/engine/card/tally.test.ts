import { expect, it } from 'vitest';
import { handsOf } from '#engine/card/hands.ts';
import { rankCard, tilesMatched } from '#engine/card/matcher.ts';
import { completesALine, openHands, tally } from '#engine/card/tally.ts';
import { seeded } from '#engine/random.ts';
import { countKinds, fullSet, naturals, without } from '#engine/tiles.ts';
import { PRACTICE_CARD } from '../../content.ts';

/** A winning hand with some of its tiles changed, and perhaps a group exposed. */
function nearHand(seed) {
  const random = seeded(String(seed));
  const groups = random.pick(handsOf(random.pick(PRACTICE_CARD)));
  const exposed = groups
    .filter((group) => group.length > 2 && new Set(group).size === 1)
    .slice(0, random.int(0, 1));
  const others = random.shuffle([...fullSet(), ...Array(60).fill('J')]).slice(0, random.int(0, 6));
  return {
    exposed,
    rack: [...others, ...random.shuffle(without(groups.flat(), exposed.flat())).slice(others.length)],
  };
}

const HANDS = Array.from({ length: 400 }, (_, seed) => nearHand(seed));

it('counts every hand as the matcher does, with and without each tile', () => {
  const weights = Array.from({ length: 15 }, (_, matched) => matched + 1);
  for (const { rack, exposed } of HANDS) {
    const { matched, weightNeeding } = tally(PRACTICE_CARD, rack, exposed);
    const countsFor = (tiles) => {
      const counts = countKinds(tiles);
      return openHands(PRACTICE_CARD, exposed).targets.map((target) => tilesMatched(target, counts));
    };
    expect(String(matched)).toBe(String(countsFor(rack)));
    for (const tile of new Set(naturals(rack))) {
      const needing = countsFor(without(rack, [tile])).flatMap((left, at) =>
        left < matched[at] ? [matched[at]] : [],
      );
      expect(weightNeeding(tile, weights)).toBe(needing.reduce((sum, count) => sum + weights[count], 0));
    }
  }
});

it('finds a hand complete exactly when the matcher does', () => {
  const verdicts = HANDS.map(({ rack, exposed }) => completesALine(PRACTICE_CARD, rack, exposed));
  expect(verdicts).toEqual(
    HANDS.map(({ rack, exposed }) => rankCard(PRACTICE_CARD, rack, 1, { exposed })[0]?.distance === 0),
  );
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});
