import { seeded } from '../../engine/random.ts';
import { BLIND_RULES } from '../../engine/table-rules.ts';
import { CLUB_TABLE_RULES } from '../../content/club.ts';
import type { RuleId } from '../../content/rules/index.ts';
import type { HandsOnMaker } from './hands-on.ts';
import type { Maker } from './question.ts';

const SAMPLES = 60;
const surveyed = new WeakMap<Maker | HandsOnMaker, RuleId[]>();

/** The engine picks a question's rule, so the build finds them by sampling. A test checks that none is missed. */
function survey(make: Maker | HandsOnMaker): RuleId[] {
  if (!surveyed.has(make)) {
    const made = BLIND_RULES.flatMap((blind) =>
      Array.from({ length: SAMPLES }, (_, sample) =>
        make(seeded(`${blind} ${sample}`), { ...CLUB_TABLE_RULES, blind }),
      ),
    );
    surveyed.set(make, [
      ...new Set(made.flatMap((each) => [each.rule, ...('tests' in each ? each.tests : [])])),
    ]);
  }
  return surveyed.get(make)!;
}

export const rulesCitedBy = (makers: readonly (Maker | HandsOnMaker)[]): RuleId[] => [
  ...new Set(makers.flatMap(survey)),
];
