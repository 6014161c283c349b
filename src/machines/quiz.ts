import { assign, setup } from 'xstate';
import type { Answer } from '../teaching/questions/question.ts';
import type { Plan } from '../teaching/questions/plan.ts';
import type { Asked } from '../teaching/questions/round.ts';

export interface QuizInput {
  plan: Plan;
  round: Asked[];
  /** Answers already given, when a round is picked up again. */
  answers: Answer[];
}

interface QuizContext extends QuizInput {
  at: number;
}

type QuizEvent = { type: 'ANSWER'; answer: Answer } | { type: 'NEXT' };

export const quizMachine = setup({
  types: { context: {} as QuizContext, events: {} as QuizEvent, input: {} as QuizInput },
  guards: {
    isAnswered: ({ context }) => context.at < context.answers.length,
    isDone: ({ context }) => context.at >= context.round.length,
  },
  actions: {
    takeAnswer: assign(({ context, event }) =>
      event.type === 'ANSWER' ? { answers: [...context.answers, event.answer] } : {},
    ),
    moveOn: assign(({ context }) => ({ at: context.at + 1 })),
    /** Provided by the page, to save the answer and the round. */
    noteAnswer: () => {},
  },
}).createMachine({
  id: 'quiz',
  // Someone who followed a rule's link comes back to the explanation she left.
  context: ({ input }) => {
    const given = input.answers.length;
    return { ...input, at: given >= input.round.length ? given : Math.max(0, given - 1) };
  },
  initial: 'routing',
  states: {
    routing: {
      always: [
        { guard: 'isDone', target: 'summary' },
        { guard: 'isAnswered', target: 'explaining' },
        { target: 'asking' },
      ],
    },
    asking: { on: { ANSWER: { target: 'explaining', actions: ['takeAnswer', 'noteAnswer'] } } },
    explaining: { on: { NEXT: { target: 'routing', actions: 'moveOn' } } },
    summary: {},
  },
});
