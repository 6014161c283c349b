import {
  assign,
  emit,
  enqueueActions,
  fromPromise,
  not,
  setup,
  type PromiseActorLogic,
  type SnapshotFrom,
} from 'xstate';
import { nextView } from '#engine/game-log.ts';
import type { Move } from '#engine/game.ts';
import { writeMoves } from '#engine/move-text.ts';
import type { Tile } from '#engine/tiles.ts';
import type { SeatView } from '#engine/view.ts';
import { moveFor, PLAIN_PLAYER } from '#players/strategy.ts';
import type { Answered, Moved } from './events.ts';
import {
  afterMove,
  firstTryRestored,
  hasNothingToLookAt,
  isAsked,
  learnerView,
  openHand,
  othersMustMove,
  pauseAfter,
  refusalOf,
  restarted,
  rewound,
  undoneInCharleston,
  undoneInPlay,
  type HandContext,
  type HandInput,
  type HandProgress,
  type HandStage,
  type Pacing,
} from './hand-context.ts';

export type HandEvent =
  | Move
  | { type: 'GO_ON' | 'DISMISS' | 'RETRY' | 'UNDO' | 'RESTART' | 'RESTORE_FIRST_TRY' }
  | { type: 'REWIND'; to: Move }
  | { type: 'PACE'; pacing: Pacing };

/** A computer player is given one seat's view, and answers with a move in its own time. A page decides where it thinks. */
export const playerActor = (
  think: (view: SeatView) => Move | Promise<Move>,
): PromiseActorLogic<Move, SeatView> => fromPromise(async ({ input }) => think(input));

const hand = setup({
  types: {
    context: {} as HandContext,
    events: {} as HandEvent,
    input: {} as HandInput,
    emitted: {} as Moved | Answered | { type: 'discarded'; tile: Tile },
    /** While `thinking` the last screen stays up. While `busy` its buttons look it. */
    tags: {} as 'thinking' | 'busy' | 'stalled',
  },
  actors: { player: playerActor((view) => moveFor(view, PLAIN_PLAYER)) },
  delays: { pause: ({ context }) => pauseAfter(context) },
  guards: {
    // A page may provide these two.
    isCutShort: () => false,
    goesStraightOn: ({ context }) => context.log.game.phase === 'over',
    opensAt: ({ context }, stage: HandStage) => context.opensAt === stage,
    isPassingOver: ({ context }) => context.log.game.phase !== 'charleston',
    isOver: ({ context }) => context.log.game.phase === 'over',
    mustDo: ({ context }, task: SeatView['task']) => learnerView(context).task === task,
    hasNothingToLookAt: ({ context }) => hasNothingToLookAt(context),
    othersMustMove: ({ context }) => othersMustMove(context),
    isRefused: ({ context, event }) => 'seat' in event && refusalOf(context, event) !== undefined,
    isAsked: ({ context }) => isAsked(learnerView(context), context.pacing),
    isHeld: ({ context: { pacing } }) => !pacing || pacing.isHeld === true,
    isUnseen: ({ context }) => !context.isSeen,
    canUndo: ({ context: { log, seat } }) =>
      log.moves[0]?.type !== 'mahjong' && log.moves.some((move) => move.seat === seat),
  },
}).extend({
  actions: {
    save: emit({ type: 'moved' }),
    makeMove: enqueueActions(({ context, enqueue }, move: Move) => {
      enqueue.assign(afterMove(context, move));
      enqueue.emit({ type: 'moved' });
      if (move.type === 'discard') enqueue.emit({ type: 'discarded', tile: move.tile });
    }),
    refuse: enqueueActions(({ context, event, enqueue }) => {
      const refused = 'seat' in event && refusalOf(context, event);
      if (!refused) return;
      const { rule } = refused;
      enqueue.assign({ refused, slips: [...context.slips, rule] });
      enqueue.emit({ type: 'moved' });
      // Making the same slip again in one hand says nothing new.
      if (!context.slips.includes(rule)) enqueue.emit({ type: 'answered', rule, isRight: false });
    }),
    dismiss: assign({ refused: undefined }),
    clearNews: assign({ refused: undefined, isSeen: false, hasLostMoves: false }),
  },
});

const makeOwnMove = hand.enqueueActions(({ event, enqueue }) => {
  if ('seat' in event) enqueue({ type: 'makeMove', params: event });
  enqueue('clearNews');
});

/** The learner may try any move. One that is illegal, or fatal to the hand, is explained and not made. */
const refusing = { guard: 'isRefused', actions: 'refuse' } as const;
const ownMove = [refusing, { target: 'afterMove', actions: makeOwnMove }] as const;

const askPlayer = hand.createStateConfig({
  invoke: {
    src: 'player',
    input: ({ context }) => nextView(context.log, context.seat),
    onDone: { target: 'afterMove', actions: { type: 'makeMove', params: ({ event }) => event.output } },
    onError: 'stalled',
  },
});
const stalled = { tags: 'stalled', entry: 'save', on: { RETRY: 'waiting' } } as const;

/** One learner and three computer players, from the deal to the result. */
export const handMachine = hand.createMachine({
  id: 'hand',
  context: ({ input }) => openHand(input),
  initial: 'opening',
  on: {
    DISMISS: { actions: 'dismiss' },
    PACE: { actions: assign({ pacing: ({ event }) => event.pacing }) },
    REWIND: { target: '.back', actions: assign(({ context, event }) => rewound(context, event.to)) },
    RESTART: { target: '.back', actions: assign(({ context }) => restarted(context)) },
    RESTORE_FIRST_TRY: { target: '.back', actions: assign(({ context }) => firstTryRestored(context)) },
  },
  states: {
    back: { entry: ['clearNews', 'save'], always: 'opening' },
    opening: {
      always: [
        { guard: { type: 'opensAt', params: 'after-pass' }, target: 'charleston.afterMove' },
        { guard: { type: 'opensAt', params: 'play' }, target: 'play' },
        { target: 'charleston' },
      ],
    },
    charleston: {
      initial: 'routing',
      on: {
        UNDO: {
          guard: 'canUndo',
          target: 'back',
          actions: assign(({ context }) => undoneInCharleston(context)),
        },
      },
      onDone: 'play',
      states: {
        afterMove: {
          always: [
            { guard: 'isCutShort', target: 'routing' },
            { guard: 'hasNothingToLookAt', target: 'watching' },
            { target: 'routing' },
          ],
        },
        routing: {
          always: [
            { guard: 'isCutShort', target: '#hand.cutShort' },
            { guard: 'isPassingOver', target: 'done' },
            { guard: 'othersMustMove', target: 'waiting' },
            { guard: { type: 'mustDo', params: 'decide' }, target: 'deciding' },
            { guard: { type: 'mustDo', params: 'look' }, target: 'looking' },
            { guard: { type: 'mustDo', params: 'offer' }, target: 'offering' },
            { target: 'passing' },
          ],
        },
        passing: { on: { pass: ownMove, look: ownMove, stop: ownMove } },
        looking: { on: { look: ownMove, stop: ownMove } },
        deciding: { on: { agree: ownMove, stop: ownMove } },
        offering: { on: { offer: ownMove } },
        /** A pass that left nothing to turn over still gets its moment on the table. */
        watching: { on: { GO_ON: { target: 'routing', actions: 'save' } } },
        waiting: { ...askPlayer, tags: ['thinking', 'busy'] },
        stalled,
        done: {
          always: { guard: 'goesStraightOn', target: 'left' },
          on: { GO_ON: { target: 'left', actions: ['clearNews', 'save'] } },
        },
        left: { type: 'final' },
      },
    },
    play: {
      initial: 'afterMove',
      on: { UNDO: { target: 'back', actions: assign(({ context }) => undoneInPlay(context)) } },
      onDone: 'over',
      states: {
        afterMove: {
          always: [
            { guard: 'isCutShort', target: '#hand.cutShort' },
            { guard: 'isOver', target: 'ended' },
            { guard: { type: 'mustDo', params: 'draw' }, target: 'drawing' },
            { guard: { type: 'mustDo', params: 'discard' }, target: 'discarding' },
            { guard: 'isAsked', target: 'answering' },
            { guard: 'isHeld', target: 'held' },
            { guard: 'isUnseen', target: 'watching' },
            { guard: { type: 'mustDo', params: 'answer' }, target: 'skipping' },
            { target: 'waiting' },
          ],
        },
        drawing: { on: { draw: ownMove, discard: ownMove, exchange: ownMove, mahjong: ownMove } },
        discarding: {
          on: { discard: ownMove, exchange: ownMove, kong: ownMove, add: ownMove, mahjong: ownMove },
        },
        /** There is no clock here. */
        answering: { on: { 'let-go': ownMove, call: ownMove, mahjong: ownMove } },
        /** A discard that the learner is not asked about is let go. */
        skipping: {
          entry: { type: 'makeMove', params: ({ context: { seat } }) => ({ type: 'let-go', seat }) },
          always: 'afterMove',
        },
        /** The pause depends only on what all can see, so it gives away nobody's thoughts. */
        watching: { after: { pause: { target: 'afterMove', actions: assign({ isSeen: true }) } } },
        held: { entry: assign({ isSeen: false }), always: { guard: not('isHeld'), target: 'afterMove' } },
        waiting: { ...askPlayer, tags: 'thinking' },
        stalled,
        ended: { type: 'final' },
      },
    },
    over: {
      on: {
        UNDO: { guard: 'canUndo', target: 'back', actions: assign(({ context }) => undoneInPlay(context)) },
      },
    },
    /** Where a drill's part of a hand ends. */
    cutShort: { type: 'final' },
  },
});

export type HandState = SnapshotFrom<typeof handMachine>;

export function handProgressOf(state: HandState): HandProgress {
  const { log, slips, firstTry } = state.context;
  const stage = state.matches({ charleston: 'watching' })
    ? 'after-pass'
    : state.matches('charleston')
      ? 'charleston'
      : 'play';
  return { moves: writeMoves(log.moves), stage, slips, firstTry };
}
