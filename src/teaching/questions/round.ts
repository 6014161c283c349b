import { seeded, type Random } from '../../engine/random.ts';
import type { TableRules } from '../../engine/table-rules.ts';
import { CLUB_TABLE_RULES } from '../../content/club.ts';
import { BANK, type QuestionType } from './bank.ts';
import { ROUND_LENGTH, type Plan } from './plan.ts';
import type { Question } from './question.ts';
import { MIX_UPS, type MixUp, type Topic } from './topics.ts';

export interface Asked {
  question: Question;
  topic: Topic;
  mixUp?: MixUp;
}

/** For each rule, the ids of the question types that can ask about it. */
export type TypesByRule = Partial<Record<string, string[]>>;

const TRIES = 200;

function mixUpTypes(random: Random): QuestionType[] {
  const all = random.shuffle(BANK.filter(({ mixUp }) => mixUp));
  const oneOfEach = Object.keys(MIX_UPS).map((name) => all.find(({ mixUp }) => mixUp === name)!);
  return [...oneOfEach, ...all.filter((type) => !oneOfEach.includes(type))];
}

/** Finds nothing for a rule that holds only at tables that play the other way. */
function askAbout(rule: string, types: QuestionType[], random: Random, tableRules: TableRules): Asked[] {
  for (let tries = 0; tries < TRIES && types.length > 0; tries++) {
    const { make, topic, mixUp } = random.pick(types);
    const question = make(random, tableRules);
    if (question.rule === rule) return [{ question, topic, mixUp }];
  }
  return [];
}

export function makeRound({ code, kind, blind, rules }: Plan, typesByRule: TypesByRule): Asked[] {
  const random = seeded(`${kind} ${code}`);
  const tableRules = { ...CLUB_TABLE_RULES, blind };
  const round: Asked[] = [];
  for (const rule of rules) {
    if (round.length < ROUND_LENGTH)
      round.push(
        ...askAbout(
          rule,
          BANK.filter(({ id }) => typesByRule[rule]?.includes(id)),
          random,
          tableRules,
        ),
      );
  }
  const types =
    kind === 'mix-ups' || kind === 'review'
      ? mixUpTypes(random)
      : random.shuffle(BANK.filter(({ topic }) => topic === kind));
  for (let at = 0; round.length < ROUND_LENGTH; at++) {
    const { make, topic, mixUp } = types[at % types.length]!;
    const question = make(random, tableRules);
    const isRepeat = round.some(
      (asked) => asked.question.prompt === question.prompt || asked.question.because === question.because,
    );
    if (!isRepeat || at > TRIES) round.push({ question, topic, mixUp });
  }
  return random.shuffle(round);
}
