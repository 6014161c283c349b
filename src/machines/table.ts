import { assign, fromPromise, setup } from 'xstate';
import type { BrokenRule } from '#engine/broken-rules.ts';
import { COURTESY, courtesyCount, passById, type PassId } from '#engine/charleston/passes.ts';
import type { CharlestonMove } from '#engine/charleston/phase.ts';
import { canTakeBack, openLog, takeBack, withMove, type GameLog, type Turn } from '#engine/game-log.ts';
import type { Game, Move, MoveOf } from '#engine/game.ts';
import { faultIn } from '#engine/referee.ts';
import type { Seat } from '#engine/seats.ts';
import type { SeatView } from '#engine/view.ts';
import { moveFor, PLAIN_PLAYER } from '#players/strategy.ts';
import type { Remark } from '#teaching/coach/remark.ts';
import { herView, nextView, playerActor } from './player.ts';

/** The moves up to East's first. */
export type TableMove = CharlestonMove | MoveOf<'discard' | 'mahjong'>;

/** All that it takes to pick a game up again. */
export interface TableProgress {
  moves: TableMove[];
  /** The rules that she has broken. */
  slips: string[];
  /** She has not yet gone on from her last move. */
  justMoved: boolean;
}

export interface TableInput extends Partial<TableProgress> {
  game: Game;
  seat: Seat;
  /** The last pass to play. Without one, it ends with East's first discard. */
  until?: PassId | null;
  /** A drill may ask for a number of blind tiles. */
  blindGoal?: number;
}

export interface Refusal {
  move: Move;
  /** Null for a legal move that is not what the drill asked for. */
  rule: BrokenRule | null;
}

/** Plain JSON. */
export interface TableContext
  extends Pick<TableInput, 'seat' | 'until' | 'blindGoal'>, Omit<TableProgress, 'moves'> {
  log: GameLog;
  refusal: Refusal | null;
  /** The last pass put to the coach, with what the coach had against it. */
  held?: { move: Move; remark?: Remark };
}

/** Looks at a pass before it goes, and answers null if there is nothing to say. */
export type Critic = (turn: Turn) => Promise<Remark | null>;

export const criticActor = (critic?: Critic): ReturnType<typeof fromPromise<Remark | null, Turn>> =>
  fromPromise<Remark | null, Turn>(async ({ input }) => critic?.(input) ?? null);

export type TableEvent = TableMove | { type: 'GO_ON' | 'UNDO' | 'RETRY' };

function missesGoal(view: SeatView, move: Move, blindGoal?: number): boolean {
  if (blindGoal === undefined || view.phase !== 'charleston') return false;
  if (move.type === 'pass') return view.blindRule === 'arriving' && move.blind.length !== blindGoal;
  return move.type === 'look' && !view.pass.blind && move.leave.length !== blindGoal;
}

function refusalOf(context: TableContext, move: TableEvent): Refusal | null {
  if (!('seat' in move)) return null;
  const view = herView(context);
  const rule = faultIn(view, move);
  return rule || missesGoal(view, move, context.blindGoal) ? { move, rule } : null;
}

/** Her last move ended a pass that left her no tile to turn over. */
function keptNothing(context: TableContext): boolean {
  const move = context.log.moves.findLast(({ seat }) => seat === context.seat);
  const { task, partnerOffer } = herView(context);
  if (move?.type === 'offer') return courtesyCount(move.count, partnerOffer ?? 0) === 0;
  return move?.type === 'pass' && task !== 'look';
}

function hasEnded({ log: { game }, until }: TableContext): boolean {
  if (game.phase === 'charleston') return !!until && passById(game.pass).number > passById(until).number;
  return !!until || game.phase === 'over' || game.board.discards.length > 0;
}

const tableSetup = setup({
  types: { context: {} as TableContext, events: {} as TableEvent, input: {} as TableInput },
  actors: { player: playerActor((view) => moveFor(view, PLAIN_PLAYER)), critic: criticActor() },
  guards: {
    isRefused: ({ context, event }) => refusalOf(context, event) !== null,
    hasCritic: () => false,
    othersMustMove: ({ context }) => !hasEnded(context) && nextView(context).seat !== context.seat,
    nothingToLookAt: ({ context }) =>
      context.justMoved && (context.until ?? COURTESY.id) === COURTESY.id && keptNothing(context),
    isOver: ({ context }) => hasEnded(context),
    mustDo: ({ context }, task: SeatView['task']) => herView(context).task === task,
    canTakeBack: ({ context }) => canTakeBack(context.log, context.seat),
  },
  actions: {
    refuse: assign(({ context, event }) => {
      const refusal = refusalOf(context, event);
      return { refusal, slips: refusal?.rule ? [...context.slips, refusal.rule] : context.slips };
    }),
    takeHerMove: assign(({ context, event }) =>
      'seat' in event ? { log: withMove(context.log, event), justMoved: true } : {},
    ),
    holdHerMove: assign(({ event }) => ('seat' in event ? { held: { move: event }, refusal: null } : {})),
    takeHeldMove: assign(({ context: { log, held } }) => ({
      log: withMove(log, held!.move),
      justMoved: true,
    })),
    takeTheirMove: assign(({ context }, move: Move) => ({ log: withMove(context.log, move) })),
    undo: assign(({ context }) => ({ log: takeBack(context.log, context.seat), justMoved: false })),
    goOn: assign({ justMoved: false }),
    forgetRefusal: assign({ refusal: null }),
  },
});

/** She may try an illegal move, and is shown what it would have done. */
const tried = [
  { guard: 'isRefused', target: '.explaining', actions: 'refuse' },
  { target: '#table.routing', actions: 'takeHerMove' },
] as const;

const passGoes = { target: '#table.routing', actions: 'takeHeldMove' } as const;

const task = {
  initial: 'choosing',
  exit: 'forgetRefusal',
  states: { choosing: {}, explaining: { on: { GO_ON: { target: 'choosing', actions: 'forgetRefusal' } } } },
} as const;

/** One learner at a table with three computer players, for a single pass or a whole Charleston. */
export const tableMachine = tableSetup.createMachine({
  id: 'table',
  context: ({ input: { game, seat, until, blindGoal, moves, slips = [], justMoved = false } }) => ({
    log: openLog(game, moves),
    seat,
    until,
    blindGoal,
    refusal: null,
    slips,
    justMoved,
  }),
  initial: 'routing',
  on: { UNDO: { guard: 'canTakeBack', target: '.routing', actions: 'undo' } },
  states: {
    routing: {
      always: [
        { guard: 'othersMustMove', target: 'waiting' },
        { guard: 'nothingToLookAt', target: 'watching' },
        { guard: 'isOver', target: 'over' },
        { guard: { type: 'mustDo', params: 'decide' }, target: 'deciding' },
        { guard: { type: 'mustDo', params: 'look' }, target: 'looking' },
        { guard: { type: 'mustDo', params: 'offer' }, target: 'offering' },
        { guard: { type: 'mustDo', params: 'discard' }, target: 'discarding' },
        { target: 'passing' },
      ],
    },
    waiting: {
      invoke: {
        src: 'player',
        input: ({ context }) => nextView(context),
        onDone: {
          target: 'routing',
          actions: { type: 'takeTheirMove', params: ({ event }) => event.output },
        },
        onError: 'stalled',
      },
    },
    stalled: { on: { RETRY: 'waiting' } },
    passing: {
      ...task,
      on: {
        pass: [tried[0], { guard: 'hasCritic', target: '.checking', actions: 'holdHerMove' }, tried[1]],
        look: tried,
        stop: tried,
      },
      states: {
        ...task.states,
        checking: {
          on: { pass: {}, GO_ON: 'choosing' },
          invoke: {
            src: 'critic',
            input: ({ context }) => ({ view: herView(context), move: context.held!.move }),
            onDone: [
              { guard: ({ event }) => !event.output, ...passGoes },
              {
                target: 'doubting',
                actions: assign(({ context, event }) => ({
                  held: { ...context.held!, remark: event.output! },
                })),
              },
            ],
            // Her game never waits on a coach that has failed.
            onError: passGoes,
          },
        },
        /** She may pass anyway, or choose again. */
        doubting: { on: { pass: [{ ...tried[0], target: 'explaining' }, tried[1]], GO_ON: 'choosing' } },
      },
    },
    looking: { ...task, on: { look: tried, stop: tried } },
    deciding: { ...task, on: { agree: tried, stop: tried } },
    offering: { ...task, on: { offer: tried } },
    discarding: { ...task, on: { discard: tried, mahjong: tried } },
    /** A pass that left her nothing to turn over still gets its moment on the table. */
    watching: { on: { GO_ON: { target: 'routing', actions: 'goOn' } } },
    over: {},
  },
});
