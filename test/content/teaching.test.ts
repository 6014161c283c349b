import { expect, it } from 'vitest';
import { tilesFault } from '#engine/charleston/pass-judge.ts';
import { judgeClassicGroup } from '#engine/classic/melds.ts';
import { readingsOf } from '#engine/classic/readings.ts';
import { judgeGroup } from '#engine/jokers.ts';
import { isBonus, overusedTile, parseGroups } from '#engine/tiles.ts';
import { markOf } from '#teaching/rulings/example-marks.ts';
import { RULES } from '../content.ts';

const CHECKS = {
  pass: (groups) => tilesFault(groups.flat()) === null,
  group: (groups) => groups.every((group) => judgeGroup(group).legal),
  'classic-group': (groups) => groups.every((group) => judgeClassicGroup(group).legal),
  'classic-win': (groups) => {
    const isKong = (group) => group.length > 3 && judgeClassicGroup(group).legal;
    const declared = groups.filter(isKong).map((tiles) => ({ tiles, exposed: true }));
    const loose = groups
      .filter((group) => !isKong(group))
      .flat()
      .filter((tile) => !isBonus(tile));
    return readingsOf({ declared, loose, bonus: [] }).length > 0;
  },
};

const examples = Object.entries(RULES).flatMap(([id, rule]) =>
  (rule.examples ?? []).map((example) => ({ id, ...example })),
);

it.each(examples)(
  'the example $tiles under $id fits a set and agrees with the engine',
  ({ tiles, check }) => {
    const groups = parseGroups(tiles);
    expect(overusedTile(groups.flat())).toBeUndefined();
    if (check) expect(CHECKS[check.as](groups)).toBe(check.legal);
  },
);

const marksUnder = (id) => RULES[id].examples.map((example) => markOf(example, RULES[id].kind));

it('marks a pass under "What makes a safe pass?" by whether it is safe', () =>
  expect(marksUnder('advice-mixed-pass')).toEqual([
    { result: 'right', words: 'Safe.' },
    { result: 'wrong', words: 'Not safe.' },
  ]));

it('says in each mark what was judged, and never marks advice by what is legal', () => {
  for (const { id, ...example } of examples) {
    const { kind } = RULES[id];
    const mark = markOf(example, kind);
    if (mark) expect(mark.words, id).toMatch(kind === 'advice' ? /^(Not )?safe\.$/i : /legal|complete hand/i);
  }
  expect(markOf({ check: { as: 'pass', legal: true } }, 'advice')).toBeUndefined();
});
