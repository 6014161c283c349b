import { assign, not, setup } from 'xstate';
import type { BrokenRule } from '#engine/broken-rules.ts';
import { logOf, turnsOf, withMove, type GameLog } from '#engine/game-log.ts';
import type { Game, Move } from '#engine/game.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import type { PlayMove } from '#engine/play/phase.ts';
import { slipIn, soundCalls } from '#engine/play/slips.ts';
import type { Seat } from '#engine/seats.ts';
import type { SeatView } from '#engine/view.ts';
import { moveFor, PLAIN_PLAYER } from '#players/strategy.ts';
import { advisedChance } from '#teaching/coach/judgment.ts';
import { herView, nextView, playerActor } from './player.ts';

export interface Pacing {
  /** How long each thing that the others do is left on show, in milliseconds. */
  pause: number;
  /** Which discards to ask her about. With `always`, being asked is no hint. */
  asks: 'always' | 'if-able' | 'if-useful';
  /** The line by which a call is judged useful, if she has chosen one. */
  pinned?: string;
  /** She is looking away from the table, so the others wait. */
  isHeld?: boolean;
}

export interface PlayInput {
  /** As the Charleston left it. */
  game: Game;
  seat: Seat;
  pacing: Pacing;
  moves?: Move[];
  slips?: string[];
}

export interface Slip {
  move: Move;
  rule: BrokenRule;
}

/** Plain JSON. */
export interface PlayContext extends Pick<PlayInput, 'seat' | 'pacing'> {
  log: GameLog;
  slips: string[];
  slip: Slip | null;
  /** She has had time to see the last thing that happened. */
  isSeen: boolean;
}

export type PlayEvent =
  PlayMove | { type: 'TAKE_BACK' | 'UNDO' | 'RETRY' } | { type: 'PACE'; pacing: Pacing };

function isAsked(view: SeatView, { asks, pinned }: Pacing): boolean {
  if (view.task !== 'answer') return false;
  if (asks === 'always' || legalMoves(view, 'mahjong').length > 0) return true;
  return asks === 'if-able' ? soundCalls(view).length > 0 : advisedChance(view, pinned) !== undefined;
}

/** The table after a move, which needs a pause only if there is something new to see. */
function after({ log, isSeen }: PlayContext, move: Move): Pick<PlayContext, 'log' | 'isSeen'> {
  const next = withMove(log, move);
  const [before, now] = [log, next].map(({ game }) => (game.phase === 'play' ? game.news.at(-1) : undefined));
  return { log: next, isSeen: isSeen && (!now || now === before) };
}

/** Goes back to just before her last choice. A discard that was let go for her is no choice. */
function undone({ log, seat, pacing }: PlayContext): GameLog {
  const last = turnsOf(log, seat).findLast(({ view }) => view.task !== 'answer' || isAsked(view, pacing));
  return last ? logOf(log.start, log.moves.slice(0, log.moves.indexOf(last.move))) : log;
}

export const canUndo = (context: PlayContext): boolean =>
  undone(context).moves.length < context.log.moves.length;

const slipOf = (context: PlayContext, move: PlayEvent): Slip | null => {
  const rule = 'seat' in move && slipIn(herView(context), move);
  return rule ? { move, rule } : null;
};

const playSetup = setup({
  types: { context: {} as PlayContext, events: {} as PlayEvent, input: {} as PlayInput },
  actors: { player: playerActor((view) => moveFor(view, PLAIN_PLAYER)) },
  delays: {
    // She has already read a discard that she was asked about.
    pause: ({ context: { log, pacing } }) =>
      log.moves.at(-1)?.type === 'let-go' && log.game.phase === 'play' ? pacing.pause / 3 : pacing.pause,
  },
  guards: {
    isOver: ({ context }) => context.log.game.phase === 'over',
    mustDo: ({ context }, task: SeatView['task']) => herView(context).task === task,
    isAsked: ({ context }) => isAsked(herView(context), context.pacing),
    isHeld: ({ context }) => context.pacing.isHeld === true,
    isUnseen: ({ context }) => !context.isSeen,
    isSlip: ({ context, event }) => slipOf(context, event) !== null,
  },
  actions: {
    noteSlip: assign(({ context, event }) => {
      const slip = slipOf(context, event);
      return slip ? { slip, slips: [...context.slips, slip.rule] } : {};
    }),
    forgetSlip: assign({ slip: null }),
    takeHerMove: assign(({ context, event }) =>
      'seat' in event ? { ...after(context, event), isSeen: false } : {},
    ),
    letItGoForHer: assign(({ context }) => after(context, { type: 'let-go', seat: context.seat })),
    takeTheirMove: assign(({ context }, move: Move) => after(context, move)),
    markSeen: assign({ isSeen: true }),
    undo: assign({ log: ({ context }) => undone(context) }),
  },
});

/** She may try any move. One that is illegal, or fatal, is explained and not made. */
const tried = [
  { guard: 'isSlip', actions: 'noteSlip' },
  { target: 'routing', actions: 'takeHerMove' },
] as const;

const onHerTurn = { discard: tried, exchange: tried, mahjong: tried } as const;

/** One learner and three computer players, from East's first discard to the end of the hand. */
export const playMachine = playSetup.createMachine({
  id: 'play',
  context: ({ input: { game, seat, pacing, moves = [], slips = [] } }) => ({
    log: logOf(game, moves),
    seat,
    pacing,
    slips,
    slip: null,
    isSeen: false,
  }),
  initial: 'routing',
  on: {
    UNDO: { target: '.routing', actions: 'undo' },
    TAKE_BACK: { actions: 'forgetSlip' },
    PACE: { actions: assign({ pacing: ({ event }) => event.pacing }) },
  },
  states: {
    routing: {
      entry: 'forgetSlip',
      always: [
        { guard: 'isOver', target: 'over' },
        { guard: { type: 'mustDo', params: 'draw' }, target: 'drawing' },
        { guard: { type: 'mustDo', params: 'discard' }, target: 'discarding' },
        { guard: 'isAsked', target: 'answering' },
        { guard: 'isHeld', target: 'held' },
        { guard: 'isUnseen', target: 'watching' },
        {
          guard: { type: 'mustDo', params: 'answer' },
          target: 'routing',
          reenter: true,
          actions: 'letItGoForHer',
        },
        { target: 'waiting' },
      ],
    },
    drawing: { on: { ...onHerTurn, draw: tried } },
    discarding: { on: { ...onHerTurn, kong: tried, add: tried } },
    /** There is no clock here. */
    answering: { on: { 'let-go': tried, call: tried, mahjong: tried } },
    /** The pause depends only on what all can see, so it gives away nobody's thoughts. */
    watching: { after: { pause: { target: 'routing', actions: 'markSeen' } } },
    held: { always: { guard: not('isHeld'), target: 'watching' } },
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
    over: {},
  },
});
