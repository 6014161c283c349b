import { assign, setup } from 'xstate';

export interface ProjectorInput {
  /** For each slide, whether it has an answer to hold back. */
  hasAnswer: boolean[];
  at: number;
  isAnswered: boolean;
}

export type ProjectorEvent = { type: 'FORWARD' | 'BACK' | 'RACKS' };

/** Forward shows the answer, and then the next slide. Back undoes exactly that. */
export const projectorMachine = setup({
  types: { context: {} as ProjectorInput, events: {} as ProjectorEvent, input: {} as ProjectorInput },
  guards: {
    isAnswered: ({ context }) => context.isAnswered,
    hasAnswer: ({ context: { hasAnswer, at } }) => hasAnswer[at] === true,
    hasNext: ({ context: { hasAnswer, at } }) => at < hasAnswer.length - 1,
    hasEarlier: ({ context }) => context.at > 0,
  },
  actions: { turn: assign(({ context }, by: number) => ({ at: context.at + by })) },
}).createMachine({
  id: 'projector',
  context: ({ input }) => {
    const at = Math.max(0, Math.min(input.at, input.hasAnswer.length - 1));
    return { ...input, at, isAnswered: input.isAnswered && input.hasAnswer[at] === true };
  },
  initial: 'slide',
  states: {
    slide: {
      initial: 'resuming',
      on: { RACKS: 'racks' },
      states: {
        resuming: { always: [{ guard: 'isAnswered', target: 'answered' }, 'asking'] },
        asking: {
          entry: assign({ isAnswered: false }),
          on: {
            FORWARD: { guard: 'hasAnswer', target: 'answered' },
            BACK: { guard: 'hasEarlier', target: 'answered', actions: { type: 'turn', params: -1 } },
          },
        },
        answered: {
          entry: assign({ isAnswered: true }),
          on: {
            FORWARD: { guard: 'hasNext', target: 'asking', actions: { type: 'turn', params: 1 } },
            BACK: 'asking',
          },
        },
      },
    },
    /** They cover the slide, so any key first puts them away. */
    racks: { on: { '*': 'slide' } },
  },
});
