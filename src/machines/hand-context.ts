// What the hand chart remembers, and the questions that it asks of that.
import type { BrokenRule } from '#engine/broken-rules.ts';
import { courtesyCount } from '#engine/charleston/passes.ts';
import {
  charlestonOf,
  logBefore,
  logOf,
  nextView,
  openLog,
  turnsOf,
  withMove,
  type GameLog,
} from '#engine/game-log.ts';
import type { Game, Move } from '#engine/game.ts';
import { parseMoves, writeMoves } from '#engine/move-text.ts';
import { slipIn } from '#engine/play/slips.ts';
import { faultOf } from '#engine/referee.ts';
import type { Seat } from '#engine/seats.ts';
import { viewOf, type AnswerView, type SeatView } from '#engine/view.ts';

/** Where a hand reopens. The moves cannot say whether the learner has gone on from a pass, or from the Charleston. */
export type HandStage = 'after-pass' | 'charleston' | 'play';

/** All that it takes to pick a hand up again. The moves are in the notation of engine/move-text.ts. */
export interface HandProgress {
  moves: string;
  stage: HandStage;
  /** The rules that the learner has tried to break. */
  slips: string[];
  /** The moves as they stood before the first rewind. */
  firstTry?: string;
}

export interface HandInput {
  game: Game;
  seat: Seat;
  progress?: HandProgress;
}

export interface Pacing {
  /** How long each move of the others is left on show, in milliseconds. */
  pause: number;
  /** Whether to wait for the learner's answer to a discard. The rest are skipped. */
  isAsked: (view: AnswerView) => boolean;
  /** The learner is looking away from the table, so the others wait. */
  isHeld?: boolean;
}

/** A move that was tried and not made, with the rule that stopped it. */
export interface RefusedMove {
  move: Move;
  rule: BrokenRule;
}

export interface HandContext extends Pick<HandProgress, 'slips' | 'firstTry'> {
  seat: Seat;
  log: GameLog;
  opensAt: HandStage;
  /** Some saved moves were not legal, and the learner has not moved since. */
  hasLostMoves: boolean;
  /** The learner has had time to see the last thing that happened. */
  isSeen: boolean;
  refused?: RefusedMove;
  pacing?: Pacing;
}

type Position = Pick<HandContext, 'log' | 'opensAt'>;

const positionAt = (log: GameLog, stage: HandStage = 'play'): Position => ({
  log,
  opensAt: stage === 'play' && log.game.phase === 'charleston' ? 'charleston' : stage,
});

/** Replays saved moves. If one is not legal, the Charleston or the play that it was in starts again. */
function replayed(start: Game, moves = ''): Pick<HandContext, 'log' | 'hasLostMoves'> {
  let log = moves ? logOf(start, []) : openLog(start);
  for (const move of parseMoves(moves)) {
    if (!move || faultOf(log.game, move))
      return {
        log: log.game.phase === 'charleston' ? openLog(start) : charlestonOf(log),
        hasLostMoves: true,
      };
    log = withMove(log, move);
  }
  return { log, hasLostMoves: false };
}

export function openHand({ game, seat, progress }: HandInput): HandContext {
  const { moves, stage = 'charleston', slips = [], firstTry } = progress ?? {};
  const { log, hasLostMoves } = replayed(game, moves);
  return { ...positionAt(log, stage), seat, slips, firstTry, hasLostMoves, isSeen: false };
}

export const learnerView = ({ log, seat }: HandContext): SeatView => viewOf(log.game, seat);

export const isAsked = (view: SeatView, pacing?: Pacing): boolean =>
  view.task === 'answer' && pacing?.isAsked(view) === true;

export function refusalOf(context: HandContext, move: Move): RefusedMove | undefined {
  const rule = slipIn(learnerView(context), move);
  return rule ? { move, rule } : undefined;
}

/** The table after a move, which needs a pause only if there is something new to see. */
export function afterMove({ log, isSeen }: HandContext, move: Move): Pick<HandContext, 'log' | 'isSeen'> {
  const next = withMove(log, move);
  const [before, now] = [log, next].map(({ game }) => (game.phase === 'play' ? game.news.at(-1) : undefined));
  return { log: next, isSeen: isSeen && (!now || now === before) };
}

export const othersMustMove = ({ log, seat }: HandContext): boolean => nextView(log, seat).seat !== seat;

const LOST_CALL_MS = 4000;

/** A call that was lost takes longer to read about, and a discard that was let go has been read already. */
export function pauseAfter({ log: { game, moves }, seat, pacing }: HandContext): number {
  const news = game.phase === 'play' ? game.news.at(-1) : undefined;
  const pause = pacing?.pause ?? 0;
  if (news?.type === 'call' && news.outbid.some((claim) => claim.seat === seat)) return pause && LOST_CALL_MS;
  return moves.at(-1)?.type === 'let-go' ? pause / 3 : pause;
}

/** The learner's last move ended a pass that left no tile to turn over. */
export function hasNothingToLookAt(context: HandContext): boolean {
  if (context.log.game.phase === 'charleston' && othersMustMove(context)) return false;
  const move = context.log.moves.findLast(({ seat }) => seat === context.seat);
  const { task, partnerOffer } = learnerView(context);
  if (move?.type === 'offer') return courtesyCount(move.count, partnerOffer ?? 0) === 0;
  return move?.type === 'pass' && task !== 'look';
}

export function undoneInCharleston({ log, seat }: HandContext): Position {
  const last = log.moves.findLast((move) => move.seat === seat);
  return positionAt(last ? logBefore(log, last) : log, 'charleston');
}

/** Goes back to the learner's last choice in the play, or else to "Play on". A skipped discard was no choice. */
export function undoneInPlay({ log, seat, pacing }: HandContext): Position {
  const last = turnsOf(log, seat).findLast(({ view }) => view.task !== 'answer' || isAsked(view, pacing));
  return last?.view.phase === 'play'
    ? positionAt(logBefore(log, last.move))
    : positionAt(charlestonOf(log), 'charleston');
}

const firstTryOf = ({ firstTry, log }: HandContext): string | undefined =>
  firstTry ?? (writeMoves(log.moves) || undefined);

export const rewound = (context: HandContext, to: Move): Partial<HandContext> => ({
  ...positionAt(logBefore(context.log, to)),
  firstTry: firstTryOf(context),
});

export const restarted = (context: HandContext): Partial<HandContext> => ({
  ...positionAt(openLog(context.log.start)),
  slips: [],
  firstTry: firstTryOf(context),
});

export function firstTryRestored(context: HandContext): Partial<HandContext> {
  const { log } = replayed(context.log.start, firstTryOf(context));
  const isPlayed = charlestonOf(log).moves.length < log.moves.length;
  return { ...positionAt(log, isPlayed ? 'play' : 'charleston'), firstTry: undefined };
}
