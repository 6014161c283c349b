import { assign, setup } from 'xstate';
import type { Card } from '#engine/card/card.ts';
import { hash } from '#engine/hash.ts';
import { seeded } from '#engine/random.ts';
import { SEATS } from '#engine/seats.ts';
import type { TableRules } from '#engine/table-rules.ts';
import type { DrillPlan } from '#teaching/questions/drills.ts';
import type { HandsOn } from '#teaching/questions/hands-on.ts';
import { isRight, type Answer, type Question } from '#teaching/questions/question.ts';
import type { TableProgress } from './table.ts';

/** All that it takes to pick a drill up again. */
export interface DrillProgress {
  seed: string;
  /** From 0. Past the last, the drill is finished. */
  round: number;
  /** Tells whether the seed still gives the question that she was on. */
  print: string;
  /** Only a first try says what the learner knew. */
  tries: number;
  answer: Answer | null;
  /** Her moves, in a hands-on round. */
  table: TableProgress | null;
  everFinished: boolean;
}

export interface DrillInput {
  plan: DrillPlan;
  seed: string;
  tableRules: TableRules;
  card: Card;
  progress?: DrillProgress;
}

interface RoundInHand extends Pick<DrillProgress, 'round' | 'tries' | 'answer' | 'table'> {
  situation: Question | HandsOn;
  /** She had begun this step, and another has taken its place. */
  isChanged: boolean;
  earlier: Question[];
}

interface DrillContext
  extends Omit<DrillInput, 'progress'>, RoundInHand, Pick<DrillProgress, 'everFinished'> {}

export type DrillEvent =
  { type: 'ANSWER'; answer: Answer } | { type: 'RETRY' } | { type: 'NEXT' } | { type: 'AGAIN'; seed: string };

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

const UNTRIED = { answer: null, tries: 0, table: null, isChanged: false };

function setUp(
  { plan, seed, tableRules, card }: DrillInput,
  round: number,
  earlier: Question[] = [],
): RoundInHand {
  const make = plan.rounds[round];
  if (!make) throw new Error(`The drill "${plan.title}" has no round ${round + 1}.`);
  const random = seeded(`${seed} ${round}`);
  const draw = (): Question | HandsOn => make(random, { tableRules, card }, seeded(seed).pick(SEATS));
  let situation = draw();
  for (let tries = 0; repeats(situation, earlier) && tries < REDRAWS; tries++) situation = draw();
  return { round, situation, earlier, ...UNTRIED };
}

function roundAfter(input: DrillInput, { round, situation, earlier }: RoundInHand): RoundInHand {
  if (round + 1 === input.plan.rounds.length) return { round: round + 1, situation, earlier, ...UNTRIED };
  return setUp(input, round + 1, isHandsOn(situation) ? earlier : [...earlier, situation]);
}

/** Saved prints were made without the board, which is always empty at the start. */
const printOf = (situation: Question | HandsOn): string =>
  String(hash(JSON.stringify(situation, (key, value) => (key === 'board' ? undefined : value))));

export function progressOf({
  seed,
  round,
  situation,
  tries,
  answer,
  table,
  everFinished,
}: DrillContext): DrillProgress {
  return { seed, round, print: printOf(situation), tries, answer, table, everFinished };
}

/** A new release or table rule may put another question at her step. That step then starts afresh. */
function resume({ progress, ...input }: DrillInput): DrillContext {
  let inHand = setUp(input, 0);
  while (inHand.round < Math.min(progress?.round ?? 0, input.plan.rounds.length))
    inHand = roundAfter(input, inHand);
  const isSame = progress?.print === printOf(inHand.situation);
  const { tries, answer, table } = isSame ? progress : UNTRIED;
  const isChanged = !isSame && !!progress && (progress.tries > 0 || progress.table !== null);
  return {
    ...input,
    ...inHand,
    tries,
    answer,
    table,
    isChanged,
    everFinished: progress?.everFinished ?? false,
  };
}

const answering = { target: 'routing', actions: ['takeAnswer', 'notePlace', 'noteAnswer'] } as const;
const movingOn = { target: 'routing', actions: ['nextRound', 'notePlace'] } as const;

export const drillMachine = setup({
  types: { context: {} as DrillContext, events: {} as DrillEvent, input: {} as DrillInput },
  guards: {
    isFinished: ({ context }) => context.round >= context.plan.rounds.length,
    isHandsOn: ({ context }) => isHandsOn(context.situation),
    isUnanswered: ({ context }) => context.answer === null,
    isRight: ({ context: { situation, answer } }) =>
      !!answer && !isHandsOn(situation) && isRight(situation, answer),
  },
  actions: {
    takeAnswer: assign(({ context, event }) =>
      event.type === 'ANSWER' ? { answer: event.answer, tries: context.tries + 1 } : {},
    ),
    clearAnswer: assign({ answer: null }),
    nextRound: assign(({ context }) => ({
      ...roundAfter(context, context),
      everFinished: context.everFinished || context.round + 1 === context.plan.rounds.length,
    })),
    /** These two are provided by the page, to save progress. */
    noteAnswer: () => {},
    notePlace: () => {},
  },
}).createMachine({
  id: 'drill',
  context: ({ input }) => resume(input),
  initial: 'routing',
  states: {
    routing: {
      always: [
        { guard: 'isFinished', target: 'finished' },
        { guard: 'isHandsOn', target: 'handsOn' },
        { guard: 'isUnanswered', target: 'asking' },
        { guard: 'isRight', target: 'solved' },
        { target: 'explaining' },
      ],
    },
    asking: { on: { ANSWER: answering } },
    explaining: {
      on: { RETRY: { target: 'asking', actions: ['clearAnswer', 'notePlace'] }, ANSWER: answering },
    },
    solved: { on: { NEXT: movingOn } },
    /** The table machine runs this round. */
    handsOn: { on: { NEXT: movingOn } },
    finished: {
      on: {
        AGAIN: {
          target: 'routing',
          actions: [
            assign(({ context, event: { seed } }) => ({ seed, ...setUp({ ...context, seed }, 0) })),
            'notePlace',
          ],
        },
      },
    },
  },
});
