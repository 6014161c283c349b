import { assign, setup } from 'xstate';
import type { Card } from '../engine/card/card.ts';
import type { DrillPlan } from '../teaching/drills.ts';
import type { HandsOn } from '../teaching/questions/hands-on.ts';
import { isRight, type Answer, type Question } from '../teaching/questions/question.ts';
import { seeded } from '../engine/random.ts';
import { SEATS } from '../engine/seats.ts';
import type { TableRules } from '../engine/table-rules.ts';

export interface DrillInput {
  plan: DrillPlan;
  seed: string;
  tableRules: TableRules;
  card: Card;
}

interface DrillContext extends DrillInput {
  round: number;
  situation: Question | HandsOn;
  earlier: Question[];
  answer: Answer | null;
  /** Only a first try says what the learner knew. */
  tries: number;
}

type DrillEvent =
  | { type: 'ANSWER'; answer: Answer }
  | { type: 'RETRY' }
  | { type: 'NEXT' }
  | { type: 'AGAIN'; seed: string }
  | { type: 'TABLE_RULES'; tableRules: TableRules };

const REDRAWS = 20;
export const isHandsOn = (situation: Question | HandsOn): situation is HandsOn => 'game' in situation;

/** A round should not repeat an earlier question, or make the same point as the last one. */
function repeats(situation: Question | HandsOn, earlier: Question[]): boolean {
  if (isHandsOn(situation)) return false;
  const samePoint = ({ because }: Question): boolean => because === situation.because;
  return (
    earlier.slice(-1).some(samePoint) ||
    earlier.some((question) => samePoint(question) && question.prompt === situation.prompt)
  );
}

function setUp(
  { plan, seed, tableRules, card }: DrillInput,
  round: number,
  earlier: Question[] = [],
): Omit<DrillContext, keyof DrillInput> {
  const random = seeded(`${seed} ${round}`);
  const draw = (): Question | HandsOn =>
    plan.rounds[round]!(random, { tableRules, card }, seeded(seed).pick(SEATS));
  let situation = draw();
  for (let tries = 0; repeats(situation, earlier) && tries < REDRAWS; tries++) situation = draw();
  return { round, situation, earlier, answer: null, tries: 0 };
}

const answering = [
  { guard: 'isRight', target: 'solved', actions: ['takeAnswer', 'noteAnswer'] },
  { target: 'explaining', actions: ['takeAnswer', 'noteAnswer'] },
] as const;

const movingOn = [
  { guard: 'hasMoreRounds', target: 'routing', actions: 'nextRound' },
  { target: 'finished' },
] as const;

export const drillMachine = setup({
  types: { context: {} as DrillContext, events: {} as DrillEvent, input: {} as DrillInput },
  guards: {
    isRight: ({ context: { situation }, event }) =>
      event.type === 'ANSWER' && !isHandsOn(situation) && isRight(situation, event.answer),
    isHandsOn: ({ context }) => isHandsOn(context.situation),
    hasMoreRounds: ({ context }) => context.round + 1 < context.plan.rounds.length,
  },
  actions: {
    takeAnswer: assign(({ context, event }) =>
      event.type === 'ANSWER' ? { answer: event.answer, tries: context.tries + 1 } : {},
    ),
    clearAnswer: assign({ answer: null }),
    nextRound: assign(({ context }) =>
      setUp(
        context,
        context.round + 1,
        isHandsOn(context.situation) ? context.earlier : [...context.earlier, context.situation],
      ),
    ),
    /** These two are provided by the page, to save progress. */
    noteAnswer: () => {},
    noteFinished: () => {},
  },
}).createMachine({
  id: 'drill',
  context: ({ input }) => ({ ...input, ...setUp(input, 0) }),
  initial: 'routing',
  on: {
    TABLE_RULES: {
      target: '.routing',
      actions: assign(({ context, event: { tableRules } }) => ({
        tableRules,
        ...setUp({ ...context, tableRules }, context.round),
      })),
    },
  },
  states: {
    routing: { always: [{ guard: 'isHandsOn', target: 'handsOn' }, { target: 'asking' }] },
    asking: { on: { ANSWER: answering } },
    explaining: { on: { RETRY: { target: 'asking', actions: 'clearAnswer' }, ANSWER: answering } },
    solved: { on: { NEXT: movingOn } },
    /** The table machine runs this round. */
    handsOn: { on: { NEXT: movingOn } },
    finished: {
      entry: 'noteFinished',
      on: {
        TABLE_RULES: { actions: assign(({ event: { tableRules } }) => ({ tableRules })) },
        AGAIN: {
          target: 'routing',
          actions: assign(({ context, event: { seed } }) => ({ seed, ...setUp({ ...context, seed }, 0) })),
        },
      },
    },
  },
});
