import { expect, it } from 'vitest';
import { tilesFault } from '../../src/engine/charleston/pass-judge.ts';
import { judgeClassicGroup } from '../../src/engine/classic/melds.ts';
import { readingsOf } from '../../src/engine/classic/readings.ts';
import { judgeGroup } from '../../src/engine/jokers.ts';
import { isBonus, overusedTile, parseGroups } from '../../src/engine/tiles.ts';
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
