import { FIRST_PASS, passById, type PassId } from '#engine/charleston/passes.ts';
import type { Game, Move } from '#engine/game.ts';
import type { Random } from '#engine/random.ts';
import { faultIn } from '#engine/referee.ts';
import { SEATS, type Seat } from '#engine/seats.ts';
import type { SeatView } from '#engine/view.ts';
import type { RuleId } from '#teaching/rulings/record.ts';
import type { Givens } from './question.ts';
import { afterPassing, BLIND_PASSES, gameAt, passBefore } from './staging.ts';

/** A drill round played with a real rack. */
export interface HandsOn {
  game: Game;
  seat: Seat;
  /** The round ends with this pass. Null plays on to East's discard. */
  until: PassId | null;
  /** How many tiles the learner is asked to send on unseen. */
  blindGoal?: number;
  /** The rule that a clean round shows the learner to know. */
  rule: RuleId;
  /** Every rule the learner can run into with the controls this round shows. */
  tests: RuleId[];
}

export type HandsOnMaker = (random: Random, givens: Givens, seat?: Seat) => HandsOn;

/** Whether the part of the hand that the exercise is about has been played. */
export function hasEnded({ until }: HandsOn, game: Game): boolean {
  if (game.phase === 'charleston') return !!until && passById(game.pass).number > passById(until).number;
  return !!until || game.phase === 'over' || game.board.discards.length > 0;
}

/** Whether a legal move sends on another number of unseen tiles than the exercise asked for. */
export function missesGoal({ blindGoal }: HandsOn, view: SeatView, move: Move): boolean {
  if (blindGoal === undefined || view.phase !== 'charleston' || faultIn(view, move)) return false;
  if (move.type === 'pass') return view.blindRule === 'arriving' && move.blind.length !== blindGoal;
  return move.type === 'look' && !view.pass.blind && move.leave.length !== blindGoal;
}

const ON_EVERY_PASS: RuleId[] = ['pass-three-tiles', 'no-passing-jokers', 'pass-then-look'];
const ON_A_BLIND_PASS: RuleId[] = [
  'blind-pass-count',
  'blind-pass-when',
  'blind-pass-which-tiles',
  'blind-pass-across',
];

export const makePass =
  (id: PassId): HandsOnMaker =>
  (random, { tableRules }) => ({
    game: gameAt(random, passById(id), tableRules.blind, { E: ['J'] }),
    seat: 'E',
    until: id,
    rule: 'pass-then-look',
    tests: ON_EVERY_PASS,
  });

export const makeBlindPass =
  (least: number, most: number): HandsOnMaker =>
  (random, { tableRules: { blind } }, seat = random.pick(SEATS)) => {
    const pass = random.pick(BLIND_PASSES);
    const game = gameAt(random, blind === 'across' ? passBefore(pass) : pass, blind);
    return {
      game: blind === 'across' ? afterPassing(game) : game,
      seat,
      until: pass.id,
      blindGoal: random.int(least, most),
      rule: 'blind-pass-count',
      tests: [...ON_EVERY_PASS, ...ON_A_BLIND_PASS],
    };
  };

export const wholeCharleston: HandsOnMaker = (random, { tableRules }) => ({
  game: gameAt(random, FIRST_PASS, tableRules.blind, { E: ['J'] }),
  seat: 'E',
  until: null,
  rule: 'pass-order',
  tests: [
    ...ON_EVERY_PASS,
    ...ON_A_BLIND_PASS,
    'courtesy-count',
    'courtesy-no-jokers',
    'courtesy-no-blind',
    'after-the-charleston',
  ],
});
