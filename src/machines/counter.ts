import { assign, emit, setup } from 'xstate';
import { whatFollowsTheDeal } from '#engine/charleston/opening.ts';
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
import { COUNTER_STAGES, type CounterStage } from '#teaching/narration/counter-stages.ts';
import type { Moved } from './events.ts';

const STAGES_KEPT = 60;
const OPENING = FIRST_PASS.id;

export interface CounterInput {
  /** The stages so far, the current one last. */
  trail: CounterStage[];
  tableRules: TableRules;
}

export type CounterTap = 'NEXT' | 'CONTINUE' | 'STOP' | 'THREE_PLAYERS' | 'EAST_COMPLETE' | 'NEW_GAME';

export type CounterEvent = { type: CounterTap | 'BACK' } | { type: 'TABLE_RULES'; tableRules: TableRules };

const counterSetup = setup({
  types: {
    context: {} as CounterInput,
    events: {} as CounterEvent,
    input: {} as CounterInput,
    emitted: {} as Moved,
  },
  guards: {
    mushes: ({ context }) => context.tableRules.mush,
    threeStillPass: ({ context: { tableRules } }) =>
      whatFollowsTheDeal({ players: 3, eastComplete: false, emptySeat: tableRules.emptySeat }).next ===
      'charleston',
    isAt: ({ context }, stage: CounterStage) => context.trail.at(-1) === stage,
    canGoBack: ({ context }) => context.trail.length > 1,
  },
  actions: {
    goTo: assign(({ context }, stage: CounterStage) => ({
      trail: [...context.trail, stage].slice(-STAGES_KEPT),
    })),
    goBack: assign(({ context }) => ({ trail: context.trail.slice(0, -1) })),
    save: emit({ type: 'moved' }),
  },
});

interface Go {
  guard?: 'mushes' | 'threeStillPass';
  target: string;
  actions: [{ type: 'goTo'; params: CounterStage }, 'save'];
}

const go = (stage: CounterStage, guard?: Go['guard']): Go => ({
  guard,
  target: `#counter.${stage}`,
  actions: [{ type: 'goTo', params: stage }, 'save'],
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
    BACK: { guard: 'canGoBack', target: '.resuming', actions: ['goBack', 'save'] },
    NEW_GAME: go(OPENING),
    TABLE_RULES: { actions: assign(({ event: { tableRules } }) => ({ tableRules })) },
  },
  states: {
    resuming: {
      always: COUNTER_STAGES.map((stage) => ({
        guard: { type: 'isAt' as const, params: stage },
        target: stage,
      })),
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
