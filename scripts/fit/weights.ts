// Fits the coach's weights from nothing, by temporal-difference learning over hands that it plays itself.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { legalMoves } from '#engine/legal-moves.ts';
import { seeded } from '#engine/random.ts';
import { bySeat, SEATS } from '#engine/seats.ts';
import { COACH, optionsFor, rate } from '#players/coach.ts';
import { chanceAt } from '#players/odds/network.ts';
import type { LiveView, Rating } from '#players/rating.ts';
import type { Player } from '#players/strategy.ts';
import { TILE_COUNTER } from '#players/tile-counter.ts';
import { playDeal } from '../../bench/deals.ts';
import { CARDS } from './cards.ts';
import { forget, learn, notice, weightsAsText } from './learner.ts';

const { values } = parseArgs({
  options: {
    hands: { type: 'string', default: '16000' },
    out: { type: 'string', default: 'src/players/odds/weights.json' },
  },
});
const HANDS = Number(values.hands);
const HANDS_A_STEP = 4;
const RATE = 0.003;
/** How much of a step's target comes from beyond the next step. */
const LOOK_AHEAD = 0.7;

const random = seeded('fit');
const happens = (percent: number): boolean => random.int(1, 100) <= percent;

interface Step {
  made: Rating;
  best: Rating;
}

/** Now and then she tries another kind of move, or the network would never learn what those are worth. */
function tried(view: LiveView, [best, second]: Rating[]): Rating | undefined {
  if (view.task === 'decide' && happens(4)) return rate(view, { type: 'stop', seat: view.seat });
  const isClose = best && second && (view.phase === 'charleston' || best.logOdds - second.logOdds < 0.7);
  return isClose && happens(view.phase === 'charleston' ? 25 : 8) ? second : best;
}

const pupil =
  (steps: Step[]): Player =>
  (view) => {
    if (legalMoves(view, 'mahjong').length > 0) return COACH(view);
    const options = optionsFor(view);
    const made = tried(view, options);
    if (!made) {
      // Most discards cannot be called, and waiting must be valued at those too.
      const waiting =
        view.task === 'answer' && happens(15) && rate(view, { type: 'let-go', seat: view.seat });
      if (waiting) steps.push({ made: waiting, best: waiting });
      return COACH(view);
    }
    // These only lead to a pass or a discard, which is learned from in its turn.
    const leadsOn = ['agree', 'offer'].includes(made.move.type);
    const isIdle = made.move.type === 'let-go' && options.length === 1 && !happens(15);
    if (!leadsOn && !isIdle) steps.push({ made, best: options[0]! });
    return made.move;
  };

function learnFrom(steps: Step[], hasWon: boolean): void {
  let target = Number(hasWon);
  for (const { made, best } of steps.toReversed()) {
    notice(made, target);
    // What followed an experiment says nothing about the step before it.
    target = chanceAt(best.logOdds) + (made === best ? LOOK_AHEAD * (target - chanceAt(best.logOdds)) : 0);
  }
}

forget(random);
let counterWins = 0;
for (let hand = 1; hand <= HANDS; hand++) {
  const counter = random.pick(SEATS);
  const steps = bySeat((): Step[] => []);
  const players = bySeat((seat) => (seat === counter ? TILE_COUNTER : pupil(steps[seat])));
  const { winner } = playDeal(`fit-${hand}`, random.pick(CARDS), players);
  for (const seat of SEATS) learnFrom(steps[seat], seat === winner);
  if (hand % HANDS_A_STEP === 0) learn(RATE * Math.min(1, 2 * (1 - hand / HANDS)));
  counterWins += Number(winner === counter);
  if (hand % 2000 === 0) {
    console.log(`${hand} hands: the one tile counter won ${(counterWins / 20).toFixed(1)}% of the last 2000`);
    counterWins = 0;
  }
}
writeFileSync(values.out, await weightsAsText());
