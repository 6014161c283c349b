import { assign, setup } from 'xstate';
import { firstStep } from '#engine/charleston/opening.ts';
import {
  AFTER_STOP,
  BEFORE_STOP,
  COURTESY,
  FIRST_PASS,
  nextPass,
  passById,
  PASSES,
  type PassId,
} from '#engine/charleston/passes.ts';
import type { TableRules } from '#engine/table-rules.ts';
import { STEPS, type Step } from '#teaching/narration/counter-stages.ts';

const STEPS_KEPT = 60;
const OPENING = FIRST_PASS.id;

export interface CounterInput {
  /** The steps taken so far, the current one last. */
  trail: Step[];
  tableRules: TableRules;
}

export type CounterStep = 'NEXT' | 'CONTINUE' | 'STOP' | 'THREE_PLAYERS' | 'EAST_COMPLETE' | 'NEW_GAME';

export type CounterEvent = { type: CounterStep | 'BACK' } | { type: 'TABLE_RULES'; tableRules: TableRules };

const counterSetup = setup({
  types: { context: {} as CounterInput, events: {} as CounterEvent, input: {} as CounterInput },
  guards: {
    mushes: ({ context }) => context.tableRules.mush,
    threeStillPass: ({ context: { tableRules } }) =>
      firstStep({ players: 3, eastComplete: false, emptySeat: tableRules.emptySeat }).next === 'charleston',
    isAt: ({ context }, step: Step) => context.trail.at(-1) === step,
    canGoBack: ({ context }) => context.trail.length > 1,
  },
  actions: {
    stepTo: assign(({ context }, step: Step) => ({ trail: [...context.trail, step].slice(-STEPS_KEPT) })),
    stepBack: assign(({ context }) => ({ trail: context.trail.slice(0, -1) })),
    /** Provided by the page, to save the trail. */
    notePlace: () => {},
  },
});

interface Go {
  guard?: 'mushes' | 'threeStillPass';
  target: string;
  actions: [{ type: 'stepTo'; params: Step }, 'notePlace'];
}

const go = (step: Step, guard?: Go['guard']): Go => ({
  guard,
  target: `#counter.${step}`,
  actions: [{ type: 'stepTo', params: step }, 'notePlace'],
});
const after = (id: PassId): Go => go((nextPass(passById(id)) ?? COURTESY).id);

export const counterMachine = counterSetup.createMachine({
  id: 'counter',
  context: ({ input }) => ({
    tableRules: input.tableRules,
    trail: input.trail.length > 0 ? input.trail : [OPENING],
  }),
  initial: 'resuming',
  on: {
    BACK: { guard: 'canGoBack', target: '.resuming', actions: ['stepBack', 'notePlace'] },
    NEW_GAME: go(OPENING),
    TABLE_RULES: { actions: assign(({ event: { tableRules } }) => ({ tableRules })) },
  },
  states: {
    resuming: {
      always: STEPS.map((step) => ({ guard: { type: 'isAt' as const, params: step }, target: step })),
    },
    ...Object.fromEntries(PASSES.slice(0, -1).map(({ id }) => [id, { on: { NEXT: after(id) } }])),
    [OPENING]: {
      on: {
        NEXT: after(OPENING),
        THREE_PLAYERS: [go('empty-seat', 'threeStillPass'), go('three-players')],
        EAST_COMPLETE: go('east-wins'),
      },
    },
    [BEFORE_STOP.id]: { on: { NEXT: go('deciding') } },
    deciding: { on: { CONTINUE: after(BEFORE_STOP.id), STOP: go(COURTESY.id) } },
    [AFTER_STOP.id]: { on: { NEXT: after(AFTER_STOP.id), STOP: go(COURTESY.id) } },
    [COURTESY.id]: { on: { NEXT: [go('mush', 'mushes'), go('east-discards')] } },
    mush: { on: { NEXT: go('east-discards') } },
    'east-discards': { on: { NEXT: go(OPENING) } },
    'east-wins': { on: { NEXT: go(OPENING) } },
    'three-players': { on: { NEXT: go(OPENING) } },
    'empty-seat': { on: { NEXT: go(OPENING) } },
  },
});
