import { assign, setup } from 'xstate';
import { STEPS, type Step } from '../teaching/counter-steps.ts';
import { firstStep } from '../engine/charleston/opening.ts';
import {
  AFTER_STOP,
  BEFORE_STOP,
  COURTESY,
  FIRST_PASS,
  nextPass,
  passById,
  PASSES,
  type PassId,
} from '../engine/charleston/passes.ts';
import type { TableRules } from '../engine/table-rules.ts';

/** A second tap this soon after the first is the same tap. */
export const DOUBLE_TAP_MS = 400;
const STEPS_KEPT = 60;
const OPENING = FIRST_PASS.id;

export interface CounterInput {
  /** The steps taken so far, the current one last. */
  trail: Step[];
  tableRules: TableRules;
}

interface CounterContext extends CounterInput {
  lastTapAt: number | null;
}

export type CounterStep = 'NEXT' | 'CONTINUE' | 'STOP' | 'THREE_PLAYERS' | 'EAST_COMPLETE' | 'NEW_GAME';

/** `at` is the time of a tap. A key press has none. */
export type CounterEvent =
  | { type: CounterStep; at?: number }
  | { type: 'BACK' | 'HELP' | 'CLOSE_HELP' }
  | { type: 'TABLE_RULES'; tableRules: TableRules };

const tapTime = (event: CounterEvent): number | null => ('at' in event ? (event.at ?? null) : null);

function isSecondTap({ lastTapAt }: CounterContext, event: CounterEvent): boolean {
  const at = tapTime(event);
  return at !== null && lastTapAt !== null && at - lastTapAt < DOUBLE_TAP_MS;
}

const counterSetup = setup({
  types: { context: {} as CounterContext, events: {} as CounterEvent, input: {} as CounterInput },
  guards: {
    isNewTap: ({ context, event }) => !isSecondTap(context, event),
    isNewTapAndMushes: ({ context, event }) => !isSecondTap(context, event) && context.tableRules.mush,
    threeStillPass: ({ context, event }) =>
      !isSecondTap(context, event) &&
      firstStep({ players: 3, eastComplete: false, emptySeat: context.tableRules.emptySeat }).next ===
        'charleston',
    isAt: ({ context }, step: Step) => context.trail.at(-1) === step,
    canGoBack: ({ context }) => context.trail.length > 1,
  },
  actions: {
    stepTo: assign(({ context, event }, step: Step) => ({
      trail: [...context.trail, step].slice(-STEPS_KEPT),
      lastTapAt: tapTime(event),
    })),
    stepBack: assign(({ context }) => ({ trail: context.trail.slice(0, -1), lastTapAt: null })),
  },
});

type Guard = 'isNewTap' | 'isNewTapAndMushes' | 'threeStillPass';

interface Go {
  guard: Guard;
  target: string;
  actions: { type: 'stepTo'; params: Step };
}

const go = (step: Step, guard: Guard = 'isNewTap'): Go => ({
  guard,
  target: `#counter.${step}`,
  actions: { type: 'stepTo', params: step },
});
const after = (id: PassId): Go => go(nextPass(passById(id))!.id);

export const counterMachine = counterSetup.createMachine({
  id: 'counter',
  context: ({ input }) => ({
    tableRules: input.tableRules,
    trail: input.trail.length > 0 ? input.trail : [OPENING],
    lastTapAt: null,
  }),
  initial: 'resuming',
  on: {
    BACK: { guard: 'canGoBack', target: '.resuming', actions: 'stepBack' },
    NEW_GAME: go(OPENING),
    HELP: '.helping',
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
    [COURTESY.id]: { on: { NEXT: [go('mush', 'isNewTapAndMushes'), go('east-discards')] } },
    mush: { on: { NEXT: go('east-discards') } },
    'east-discards': { on: { NEXT: go(OPENING) } },
    'east-wins': { on: { NEXT: go(OPENING) } },
    'three-players': { on: { NEXT: go(OPENING) } },
    'empty-seat': { on: { NEXT: go(OPENING) } },
    helping: { on: { CLOSE_HELP: 'resuming' } },
  },
});
