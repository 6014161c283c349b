import { assign, setup, type SnapshotFrom } from 'xstate';
import type { Answer, Ending, Fork, Guide } from '#teaching/rulings/guide.ts';

export interface GuideContext {
  guides: Guide[];
  guide?: Guide;
  /** The answers given so far. */
  trail: Answer[];
}

/** The ids of a guide and of the answers given in it. */
export interface GuidePosition {
  open?: string;
  answers?: string[];
}

export type GuideEvent = { type: 'OPEN' | 'ANSWER'; id: string } | { type: 'BACK' | 'START_OVER' | 'LIST' };

/** Where the answers have led, once a guide is open. */
export const reachedIn = ({ guide, trail }: GuideContext): Fork | Ending | undefined => trail.at(-1) ?? guide;

function answerTo(context: GuideContext, event: GuideEvent): Answer | undefined {
  const reached = reachedIn(context);
  return reached && 'answers' in reached && 'id' in event
    ? reached.answers.find(({ id }) => id === event.id)
    : undefined;
}

export const guideMachine = setup({
  types: {
    context: {} as GuideContext,
    events: {} as GuideEvent,
    input: {} as { guides: Guide[] } & GuidePosition,
  },
  guards: {
    hasNoGuide: ({ context }) => !context.guide,
    hasAnswered: ({ context }) => context.trail.length > 0,
    isAnAnswer: ({ context, event }) => answerTo(context, event) !== undefined,
    hasEnded: ({ context }) => 'verdict' in (reachedIn(context) ?? {}),
  },
  actions: {
    open: assign(({ context, event }) => ({
      guide: context.guides.find(({ id }) => 'id' in event && id === event.id),
      trail: [],
    })),
    takeAnswer: assign(({ context, event }) => ({
      trail: context.trail.concat(answerTo(context, event) ?? []),
    })),
    takeBack: assign(({ context }) => ({ trail: context.trail.slice(0, -1) })),
    forgetAnswers: assign({ trail: [] }),
  },
}).createMachine({
  id: 'guide',
  context: ({ input: { guides, open, answers = [] } }) =>
    answers.reduce<GuideContext>(
      (context, id) => ({
        ...context,
        trail: context.trail.concat(answerTo(context, { type: 'ANSWER', id }) ?? []),
      }),
      { guides, guide: guides.find(({ id }) => id === open), trail: [] },
    ),
  initial: 'asking',
  on: {
    OPEN: { target: '.asking', actions: 'open' },
    LIST: { target: '.choosing', actions: 'open' },
    BACK: { guard: 'hasAnswered', target: '.asking', actions: 'takeBack' },
    START_OVER: { guard: 'hasAnswered', target: '.asking', actions: 'forgetAnswers' },
  },
  states: {
    choosing: {},
    asking: {
      always: [
        { guard: 'hasNoGuide', target: 'choosing' },
        { guard: 'hasEnded', target: 'ruled' },
      ],
      on: { ANSWER: { guard: 'isAnAnswer', actions: 'takeAnswer' } },
    },
    ruled: {},
  },
});

export type GuideState = SnapshotFrom<typeof guideMachine>;
