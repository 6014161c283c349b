import { assign, setup } from 'xstate';
import type { Game, Move } from '../engine/charleston/game.ts';
import { faultOf, type BrokenRule } from '../engine/charleston/judge.ts';
import { passById, type PassId } from '../engine/charleston/passes.ts';
import type { Strategy } from '../engine/charleston/players.ts';
import { openSitting, takeBack, takeTurn, type Sitting } from '../engine/charleston/sitting.ts';
import { viewOf, type SeatView } from '../engine/charleston/view.ts';
import type { Seat } from '../engine/seats.ts';

export interface TableInput {
  game: Game;
  seat: Seat;
  /** How the other three play. */
  others: Strategy;
  /** Moves and slips from an earlier visit. */
  moves?: Move[];
  slips?: string[];
  /** A drill may end after one pass, and may ask for a number of blind tiles. */
  until?: PassId | null;
  blindGoal?: number;
}

export interface Refusal {
  move: Move;
  /** Null for a legal move that is not what the drill asked for. */
  rule: BrokenRule | null;
}

interface TableContext extends Pick<TableInput, 'until' | 'blindGoal'> {
  sitting: Sitting;
  refusal: Refusal | null;
  slips: string[];
}

type TableEvent = { type: 'MOVE'; move: Move } | { type: 'GO_ON' } | { type: 'UNDO' };

const seen = ({ sitting }: TableContext): SeatView => viewOf(sitting.game, sitting.seat);

function missesGoal({ sitting, blindGoal }: TableContext, move: Move): boolean {
  const { blindRule, pass } = viewOf(sitting.game, sitting.seat);
  if (blindGoal === undefined) return false;
  if (move.type === 'pass') return blindRule === 'arriving' && move.blind.length !== blindGoal;
  return move.type === 'look' && !pass?.blind && move.leave.length !== blindGoal;
}

function refusalOf(context: TableContext, move: Move): Refusal | null {
  const rule = faultOf(context.sitting.game, move);
  return rule || missesGoal(context, move) ? { move, rule } : null;
}

/** One learner at a table with three computer players, for a single pass or a whole Charleston. */
export const tableMachine = setup({
  types: { context: {} as TableContext, events: {} as TableEvent, input: {} as TableInput },
  guards: {
    isRefused: ({ context, event }) => event.type === 'MOVE' && refusalOf(context, event.move) !== null,
    nothingToLookAt: ({ context }) => context.sitting.keptNothing && !context.until,
    isOver: ({ context }) => {
      const { pass, ending } = seen(context);
      return (
        ending !== null || (!!context.until && (pass?.number ?? Infinity) > passById(context.until).number)
      );
    },
    isUndecided: ({ context }) => seen(context).undecided,
    mustDo: ({ context }, task: SeatView['task']) => seen(context).task === task,
  },
  actions: {
    refuse: assign(({ context, event }) => {
      const refusal = event.type === 'MOVE' ? refusalOf(context, event.move) : null;
      return { refusal, slips: refusal?.rule ? [...context.slips, refusal.rule] : context.slips };
    }),
    play: assign(({ context, event }) =>
      event.type === 'MOVE' ? { sitting: takeTurn(context.sitting, event.move) } : {},
    ),
    undo: assign(({ context }) => ({ sitting: takeBack(context.sitting) })),
    forgetRefusal: assign({ refusal: null }),
    /** Provided by the page, to save the mistake for review. */
    noteSlip: () => {},
  },
}).createMachine({
  id: 'table',
  context: ({ input }) => ({
    sitting: openSitting(input.game, input.seat, input.others, input.moves),
    until: input.until,
    blindGoal: input.blindGoal,
    refusal: null,
    slips: input.slips ?? [],
  }),
  initial: 'routing',
  on: {
    MOVE: [
      { guard: 'isRefused', target: '.explaining', actions: ['refuse', 'noteSlip'] },
      { target: '.moved', actions: ['play', 'forgetRefusal'] },
    ],
    UNDO: { target: '.routing', actions: 'undo' },
  },
  states: {
    moved: { always: [{ guard: 'nothingToLookAt', target: 'watching' }, { target: 'routing' }] },
    routing: {
      entry: 'forgetRefusal',
      always: [
        { guard: 'isOver', target: 'over' },
        { guard: 'isUndecided', target: 'deciding' },
        { guard: { type: 'mustDo', params: 'look' }, target: 'looking' },
        { guard: { type: 'mustDo', params: 'offer' }, target: 'offering' },
        { guard: { type: 'mustDo', params: 'discard' }, target: 'discarding' },
        { target: 'passing' },
      ],
    },
    passing: {},
    looking: {},
    deciding: {},
    offering: {},
    discarding: {},
    /** A pass that left her nothing to turn over still gets its moment on the table. */
    watching: { on: { GO_ON: 'routing' } },
    explaining: { on: { GO_ON: 'routing' } },
    over: {},
  },
});
