import { cardIn } from '../../bench/card-file.ts';
import { PRACTICE_CARD } from '../../test/content.ts';

/** Never bench/cards/held-out.txt, which the coach is judged on. */
export const CARDS = [PRACTICE_CARD, cardIn(new URL('../../bench/cards/fitting.txt', import.meta.url))];
