import type { Card } from '#engine/card/card.ts';
import { seeded } from '#engine/random.ts';
import type { TableRules } from '#engine/table-rules.ts';
import type { RuleId } from '#teaching/rulings/record.ts';
import type { HandsOnMaker } from './hands-on.ts';
import type { Maker } from './question.ts';

const SAMPLES = 60;
/** Between them these make each choice of each table rule. */
const BOTH_WAYS: TableRules[] = [
  { blind: 'arriving', emptySeat: false, mush: false },
  { blind: 'across', emptySeat: true, mush: true },
];

/** The engine picks a question's rule, so the build finds them by sampling. A test checks that none is missed. */
function survey(make: Maker | HandsOnMaker, card: Card): RuleId[] {
  const made = BOTH_WAYS.flatMap((tableRules) =>
    Array.from({ length: SAMPLES }, (_, sample) =>
      make(seeded(`${tableRules.blind} ${sample}`), { tableRules, card }),
    ),
  );
  return made.flatMap((each) => [
    each.rule,
    ...('tests' in each ? each.tests : each.choices.flatMap(({ rule }) => rule ?? [])),
  ]);
}

export const rulesCitedBy = (makers: readonly (Maker | HandsOnMaker)[], card: Card): RuleId[] => [
  ...new Set([...new Set(makers)].flatMap((make) => survey(make, card))),
];
