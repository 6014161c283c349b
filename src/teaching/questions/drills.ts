import { seeded } from '#engine/random.ts';
import { SEATS } from '#engine/seats.ts';
import { repeat } from '#engine/tiles.ts';
import * as blind from './blind.ts';
import * as card from './card.ts';
import * as classic from './classic.ts';
import * as courtesy from './courtesy.ts';
import * as direction from './direction.ts';
import { isHandsOn, type Exercise } from './exercise.ts';
import { makeBlindPass, makePass, wholeCharleston, type HandsOnMaker } from './hands-on.ts';
import * as jokers from './jokers.ts';
import * as passing from './passing.ts';
import * as play from './play.ts';
import type { Givens, Maker } from './question.ts';
import * as stopping from './stopping.ts';
import * as tiles from './tiles.ts';

export interface DrillPlan {
  title: string;
  rounds: (Maker | HandsOnMaker)[];
  /** Offers the switch between the two blind-pass table rules. */
  blindSwitch?: boolean;
  /** Its questions are about the practice card, which the page must then carry. */
  usesCard?: boolean;
}

const PLANS = {
  tiles: {
    title: 'Name the tiles',
    rounds: [tiles.findSuit, tiles.findSuit, tiles.findBird, tiles.findWind, tiles.findSoap],
  },
  'the-deal': {
    title: 'Before and after',
    rounds: [passing.howManyTiles('before'), passing.howManyTiles('after'), passing.whoDiscardsFirst],
  },
  'direction-first': {
    title: 'Which way?',
    rounds: [
      direction.whoGets('first', 'arrows', 0),
      direction.whoGets('first', 'name', 2),
      direction.whoSends('first', 'arrows'),
      direction.putInOrder('first'),
      direction.whoGets('first', 'number'),
      direction.whoSends('first', 'number'),
    ],
  },
  'direction-second': {
    title: 'Which way now?',
    rounds: [
      direction.whichWayNext(0),
      direction.whoGets('second', 'name', 2),
      direction.putInOrder('second'),
      direction.whoGets('second', 'number'),
      direction.whoSends('second', 'number'),
    ],
  },
  direction: {
    title: 'Which way?',
    rounds: [
      direction.whoGets('first', 'arrows'),
      direction.whoSends('first', 'arrows'),
      direction.whoSends('second', 'name'),
      direction.whoGets('first', 'number'),
      direction.whoGets('second', 'number'),
      direction.whoseSide,
    ],
  },
  'making-a-pass': { title: 'Make a pass', rounds: [makePass('first-right'), makePass('first-across')] },
  'blind-pass': {
    title: 'Pass blind',
    blindSwitch: true,
    rounds: [
      blind.mayGoBlind,
      blind.whichBlindTiles,
      blind.howManyOwn,
      makeBlindPass(1, 2),
      blind.pickBlindPass,
      makeBlindPass(2, 3),
    ],
  },
  veto: {
    title: 'Stop or go on?',
    rounds: [
      stopping.whoMayStop,
      stopping.isThereASecond(0, 1, 1, 1, 2),
      stopping.mayStop('early', 'between'),
      stopping.mayStop('unseen', 'looked'),
      stopping.mayStop('unseen', 'looked'),
      stopping.afterTheStop,
    ],
  },
  courtesy: {
    title: 'The courtesy pass',
    rounds: [
      courtesy.courtesyPartner,
      courtesy.courtesyNumber(false),
      courtesy.mayOffer,
      courtesy.courtesyNumber(false),
      courtesy.courtesyNumber(true),
    ],
  },
  jokers: {
    title: 'Jokers',
    rounds: [
      jokers.jokerInGroup(['pair', 'pung']),
      jokers.jokerInGroup(['news', 'year', 'run', 'kong', 'quint'], true),
      jokers.spotIllegalJoker,
      jokers.mayExchange('plain', 'early', 'outOfTurn'),
      jokers.mayExchange('plain', 'own', 'mismatch', 'discard'),
    ],
  },
  'no-charleston': { title: 'Do we pass?', rounds: repeat(passing.afterTheDeal, 3) },
  'whole-charleston': { title: 'From the deal to the discard', rounds: [wholeCharleston] },
  'card-reading': {
    title: 'Read the line',
    usesCard: true,
    rounds: [
      card.howManySuits,
      card.doesHandFit,
      tiles.findMatchingDragon,
      tiles.findZero,
      card.whereJokersGo,
      card.mayCallForLine,
    ],
  },
  'classic-meld': { title: 'Is it a meld?', rounds: repeat(classic.isLegalMeld, 5) },
  'classic-claim': {
    title: 'Who gets the discard?',
    rounds: [
      play.whoPlaysNext('classic'),
      ...repeat(play.whoGetsDiscard('classic', false), 2),
      play.whoGetsDiscard('classic', true),
    ],
  },
  'classic-exchange': { title: 'Take the joker?', rounds: repeat(classic.mayExchangeInClassic, 4) },
  'classic-flower': { title: 'What did you draw?', rounds: repeat(classic.onDrawing, 3) },
  'classic-win': { title: 'Is it a win?', rounds: repeat(classic.isAWin, 5) },
  'classic-payment': { title: 'Who pays what?', rounds: repeat(classic.classicPayment, 3) },
  'classic-dealer': { title: 'Who deals next?', rounds: repeat(classic.nextDealer, 3) },
} satisfies Record<string, DrillPlan>;

export type DrillName = keyof typeof PLANS;
export const DRILLS: Record<DrillName, DrillPlan> = PLANS;

export function parseDrillName(name: string, file = ''): DrillName {
  if (Object.hasOwn(DRILLS, name)) return name as DrillName;
  throw new Error(
    `${file}: No drill is named "${name}". Correct it, or add the drill to src/teaching/questions/drills.ts.`,
  );
}

const REDRAWS = 20;

/** A drill should not repeat an earlier question, or make the same point as the last one. */
function repeats(exercise: Exercise, steps: Exercise[]): boolean {
  if (isHandsOn(exercise)) return false;
  const earlier = steps.flatMap((step) => (isHandsOn(step) ? [] : step));
  const isAskedAgain = earlier.some(
    ({ prompt, because }) => prompt === exercise.prompt && because === exercise.because,
  );
  return isAskedAgain || earlier.at(-1)?.because === exercise.because;
}

/** The same seed and table rules give the same steps. */
export function makeDrill({ rounds }: DrillPlan, seed: string, givens: Givens): Exercise[] {
  const seat = seeded(seed).pick(SEATS);
  const steps: Exercise[] = [];
  for (const [at, make] of rounds.entries()) {
    const random = seeded(`${seed} ${at}`);
    let exercise = make(random, givens, seat);
    for (let tries = 0; repeats(exercise, steps) && tries < REDRAWS; tries++)
      exercise = make(random, givens, seat);
    steps.push(exercise);
  }
  return steps;
}
