import { assign, fromPromise, setup } from 'xstate';
import type { Plan } from '../teaching/questions/plan.ts';
import type { Answer } from '../teaching/questions/question.ts';
import type { Asked } from '../teaching/questions/round.ts';

/** A round, and how far she has come in it. */
export interface RoundInHand {
  plan: Plan;
  answers: Answer[];
  /** The question on screen, from 0. Past the last is the summary. */
  showing: number;
}

export interface QuizInput {
  /** Null opens the menu. */
  inHand: RoundInHand | null;
}

export interface QuizContext extends QuizInput {
  round: Asked[];
}

export type QuizEvent =
  | { type: 'OPEN'; inHand: RoundInHand | null }
  | { type: 'ANSWER'; answer: Answer }
  | { type: 'NEXT' | 'RETRY' };

const changed = (
  { inHand }: QuizContext,
  change: (inHand: RoundInHand) => Partial<RoundInHand>,
): QuizInput => ({
  inHand: inHand && { ...inHand, ...change(inHand) },
});

export const quizMachine = setup({
  types: { context: {} as QuizContext, events: {} as QuizEvent, input: {} as QuizInput },
  actors: {
    /** Provided by the page, which fetches the questions only when a round needs them. */
    questions: fromPromise<Asked[], Plan | undefined>(() =>
      Promise.reject(new Error('No questions were provided.')),
    ),
  },
  guards: {
    hasRound: ({ context }) => context.inHand !== null,
    isDone: ({ context: { inHand, round } }) => !inHand || inHand.showing >= round.length,
    isAnswered: ({ context: { inHand } }) => !!inHand && inHand.showing < inHand.answers.length,
  },
  actions: {
    takeRound: assign((_, round: Asked[]) => ({ round })),
    takeAnswer: assign(({ context }, answer: Answer) =>
      changed(context, ({ answers }) => ({ answers: [...answers, answer] })),
    ),
    moveOn: assign(({ context }) => changed(context, ({ showing }) => ({ showing: showing + 1 }))),
    /** Provided by the page, to save the round and the answer just given. */
    noteAnswer: () => {},
  },
}).createMachine({
  id: 'quiz',
  context: ({ input }) => ({ ...input, round: [] }),
  initial: 'opening',
  on: { OPEN: { target: '.opening', actions: assign(({ event: { inHand } }) => ({ inHand, round: [] })) } },
  states: {
    opening: { always: [{ guard: 'hasRound', target: 'loading' }, { target: 'menu' }] },
    menu: {},
    loading: {
      invoke: {
        src: 'questions',
        input: ({ context }) => context.inHand?.plan,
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
              actions: [{ type: 'takeAnswer', params: ({ event }) => event.answer }, 'noteAnswer'],
            },
          },
        },
        explaining: { on: { NEXT: { target: 'routing', actions: 'moveOn' } } },
        summary: {},
      },
    },
  },
});
