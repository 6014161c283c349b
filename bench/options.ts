import { parseArgs } from 'node:util';
import type { Card } from '#engine/card/card.ts';
import { PRACTICE_CARD } from '../test/content.ts';
import { cardIn } from './card-file.ts';

export interface Options {
  deals: number;
  seed: string;
  card: Card;
  cardName: string;
}

/** Reads `--deals N --seed TEXT --card FILE`. On a fault it names the cause and exits. */
export function optionsGiven(usualDeals: number): Options {
  try {
    const { values } = parseArgs({
      options: {
        deals: { type: 'string' },
        seed: { type: 'string', default: 'bench' },
        card: { type: 'string' },
      },
    });
    const deals = Number(values.deals ?? usualDeals);
    if (!Number.isInteger(deals) || deals < 1) throw new Error('--deals takes a whole number, 1 or more.');
    const card = values.card === undefined ? PRACTICE_CARD : cardIn(values.card);
    return { deals, seed: values.seed, card, cardName: values.card ?? 'the practice card' };
  } catch (error) {
    console.error((error as Error).message);
    process.exit(1);
  }
}
