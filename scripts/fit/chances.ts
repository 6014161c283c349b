// Fits the chances that the coach shows to how often such hands win, against each level of opponents.
import { writeFileSync } from 'node:fs';
import { LEVELS, type Level } from '#engine/levels.ts';
import { chanceFrom, termsOf } from '#players/odds/calibration.ts';
import { follow } from '../../bench/followed.ts';
import { CARDS } from './cards.ts';

const HANDS = 3000;
const PASSES_OVER_THEM = 1500;

interface Sample {
  terms: number[];
  won: number;
}

/** Logistic regression, by gradient descent with momentum. */
function fitted(samples: Sample[]): number[] {
  const weights = samples[0]!.terms.map((_, at) => Number(at === 1));
  const speed = weights.map(() => 0);
  for (let pass = 0; pass < PASSES_OVER_THEM; pass++) {
    speed.forEach((_, at) => (speed[at]! *= 0.97));
    for (const { terms, won } of samples) {
      const error = (chanceFrom(terms, weights) - won) / samples.length;
      terms.forEach((term, at) => (speed[at]! += error * term));
    }
    speed.forEach((step, at) => (weights[at]! -= step));
  }
  return weights.map((weight) => Number(weight.toFixed(3)));
}

function fitTo(level: Level): number[] {
  const samples: Sample[] = [];
  for (let number = 0; number < HANDS; number++)
    follow('chances', number, { card: CARDS[(number >> 2) % CARDS.length]!, level }, (rating, hasWon) =>
      samples.push({ terms: termsOf(rating), won: Number(hasWon) }),
    );
  console.log(`${level}: ${samples.length} decisions`);
  return fitted(samples);
}

const lines = LEVELS.map((level) => `  "${level}": [${fitTo(level).join(', ')}]`);
writeFileSync(
  new URL('../../src/players/odds/calibration.json', import.meta.url),
  `{\n${lines.join(',\n')}\n}\n`,
);
