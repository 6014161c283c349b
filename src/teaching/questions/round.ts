import { parseCard, type WrittenCard } from '#engine/card/card.ts';
import { itemAt } from '#engine/item-at.ts';
import { seeded, type Random } from '#engine/random.ts';
import type { ShortRules } from '#teaching/rulings/short-rules.ts';
import { makeBank, type QuestionType } from './bank.ts';
import { ROUND_LENGTH, type Plan } from './plan.ts';
import type { Givens, Question } from './question.ts';
import { MIX_UPS, type MixUp, type Topic } from './topics.ts';
import type { WrittenQuestion } from './written.ts';

export interface Asked {
  question: Question;
  topic: Topic;
  mixUp?: MixUp;
}

/** For each rule, the ids of the question types that can ask about it. */
export type TypesByRule = Partial<Record<string, string[]>>;

/** The content that rounds are made from. */
export interface Material {
  written: WrittenQuestion[];
  card: WrittenCard;
  typesByRule: TypesByRule;
  shortRules: ShortRules;
}

const TRIES = 200;

function mixUpTypes(bank: QuestionType[], random: Random): QuestionType[] {
  const all = random.shuffle(bank.filter(({ mixUp }) => mixUp));
  const oneOfEach = Object.keys(MIX_UPS).flatMap((name) => all.find(({ mixUp }) => mixUp === name) ?? []);
  return [...oneOfEach, ...all.filter((type) => !oneOfEach.includes(type))];
}

/** Finds nothing for a rule that holds only at tables that play the other way. */
function askAbout(rule: string, types: QuestionType[], random: Random, givens: Givens): Asked[] {
  for (let tries = 0; tries < TRIES && types.length > 0; tries++) {
    const { make, topic, mixUp } = random.pick(types);
    const question = make(random, givens);
    if (question.rule === rule) return [{ question, topic, mixUp }];
  }
  return [];
}

export function makeRound({ code, kind, tableRules, rules }: Plan, material: Material): Asked[] {
  const { written, card, typesByRule } = material;
  const random = seeded(`${kind} ${code}`);
  const bank = makeBank(written);
  const givens = { tableRules, card: parseCard(card) };
  const round: Asked[] = [];
  for (const rule of rules) {
    const ids = Object.hasOwn(typesByRule, rule) ? typesByRule[rule] : [];
    const types = bank.filter(({ id }) => ids?.includes(id));
    if (round.length < ROUND_LENGTH) round.push(...askAbout(rule, types, random, givens));
  }
  const types =
    kind === 'mix-ups' || kind === 'review'
      ? mixUpTypes(bank, random)
      : random.shuffle(bank.filter(({ topic, reviewOnly }) => topic === kind && !reviewOnly));
  for (let at = 0; round.length < ROUND_LENGTH; at++) {
    const { make, topic, mixUp } = itemAt(types, at % types.length);
    const question = make(random, givens);
    const isRepeat = round.some(
      (asked) => asked.question.prompt === question.prompt || asked.question.because === question.because,
    );
    if (!isRepeat || at > TRIES) round.push({ question, topic, mixUp });
  }
  return random.shuffle(round);
}
