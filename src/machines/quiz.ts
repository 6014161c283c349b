import { assign, fromPromise, setup } from 'xstate';
import { printOf } from '#teaching/questions/marks.ts';
import type { Plan } from '#teaching/questions/plan.ts';
import type { Answer } from '#teaching/questions/question.ts';
import type { Asked } from '#teaching/questions/round.ts';
import type { ShortRules } from '#teaching/rulings/short-rules.ts';

/** A round, and how far she has come in it. */
export interface RoundInHand {
  plan: Plan;
  answers: Answer[];
  /** The question on screen, from 0. Past the last is the summary. */
  showing: number;
  /** For each answer, what its question was about. */
  prints?: string[];
}

export interface LoadedRound {
  round: Asked[];
  shortRules: ShortRules;
}

export interface QuizInput {
  /** Null opens the menu. */
  inHand: RoundInHand | null;
}

export interface QuizContext extends QuizInput, LoadedRound {
  /** A new release has changed questions that she had answered. */
  isChanged: boolean;
}

export type QuizEvent =
  | { type: 'OPEN'; inHand: RoundInHand | null }
  | { type: 'ANSWER'; answer: Answer }
  | { type: 'NEXT' | 'RETRY' | 'AGAIN' };

const changed = (
  { inHand }: QuizContext,
  change: (inHand: RoundInHand) => Partial<RoundInHand>,
): QuizInput => ({
  inHand: inHand && { ...inHand, ...change(inHand) },
});

const NOT_LOADED = { round: [], shortRules: {}, isChanged: false };

function planOf({ inHand }: QuizContext): Plan {
  if (!inHand) throw new Error('There is no round to load.');
  return inHand.plan;
}

/** An answer is never shown against a question that she did not see. */
function checkedAgainst(round: Asked[], context: QuizContext): Pick<QuizContext, 'inHand' | 'isChanged'> {
  const { answers = [], prints = [] } = context.inHand ?? {};
  const firstNew = round.findIndex((asked, at) => at < prints.length && prints[at] !== printOf(asked));
  const kept = firstNew < 0 ? answers : answers.slice(0, firstNew);
  return {
    ...changed(context, ({ showing }) => ({ answers: kept, showing: Math.min(showing, kept.length) })),
    isChanged: firstNew >= 0,
  };
}

export const quizMachine = setup({
  types: { context: {} as QuizContext, events: {} as QuizEvent, input: {} as QuizInput },
  actors: {
    /** Provided by the page, which fetches the questions only when a round needs them. */
    questions: fromPromise<LoadedRound, Plan>(() => Promise.reject(new Error('No questions were provided.'))),
  },
  guards: {
    hasRound: ({ context }) => context.inHand !== null,
    isDone: ({ context: { inHand, round } }) => !inHand || inHand.showing >= round.length,
    isAnswered: ({ context: { inHand } }) => !!inHand && inHand.showing < inHand.answers.length,
  },
  actions: {
    takeRound: assign(({ context }, loaded: LoadedRound) => ({
      ...loaded,
      ...checkedAgainst(loaded.round, context),
    })),
    startAgain: assign(({ context }) => ({
      ...changed(context, () => ({ answers: [], prints: [], showing: 0 })),
      isChanged: false,
    })),
    takeAnswer: assign(({ context }, answer: Answer) =>
      changed(context, ({ answers }) => ({
        answers: [...answers, answer],
        prints: context.round.slice(0, answers.length + 1).map(printOf),
      })),
    ),
    moveOn: assign(({ context }) => changed(context, ({ showing }) => ({ showing: showing + 1 }))),
    /** These two are provided by the page, to save progress. */
    notePlace: () => {},
    noteAnswer: () => {},
  },
}).createMachine({
  id: 'quiz',
  context: ({ input }) => ({ ...input, ...NOT_LOADED }),
  initial: 'opening',
  on: {
    OPEN: { target: '.opening', actions: assign(({ event: { inHand } }) => ({ inHand, ...NOT_LOADED })) },
  },
  states: {
    opening: { always: [{ guard: 'hasRound', target: 'loading' }, { target: 'menu' }] },
    menu: {},
    loading: {
      invoke: {
        src: 'questions',
        input: ({ context }) => planOf(context),
        onDone: { target: 'round', actions: { type: 'takeRound', params: ({ event }) => event.output } },
        onError: 'failed',
      },
    },
    failed: { on: { RETRY: 'loading' } },
    round: {
      initial: 'routing',
      states: {
        routing: {
          always: [
            { guard: 'isDone', target: 'summary' },
            { guard: 'isAnswered', target: 'explaining' },
            { target: 'asking' },
          ],
        },
        asking: {
          on: {
            ANSWER: {
              target: 'explaining',
              actions: [
                { type: 'takeAnswer', params: ({ event }) => event.answer },
                'notePlace',
                'noteAnswer',
              ],
            },
          },
        },
        explaining: { on: { NEXT: { target: 'routing', actions: ['moveOn', 'notePlace'] } } },
        // Her old score stays saved until she gives a new answer.
        summary: { on: { AGAIN: { target: 'asking', actions: 'startAgain' } } },
      },
    },
  },
});
