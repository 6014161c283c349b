import { fetchJson } from '../../browser/links.ts';
import { loadStyles } from '../../browser/styles.ts';
import type { ShortRules } from '../../teaching/short-rules.ts';
import cardStyles from '../card/card.css?url';
import playStyles from '../play/play.css?url';
import reviewStyles from '../review/review.css?url';
import laterStyles from './later.css?url';
import { useLoaded, type Loaded } from '../ui/use-loaded.ts';

/** All that the first pass does not need: the play, the coach, the sheets, and the rulings that they cite. */
export type Later = typeof import('./later.ts') & { shortRules: ShortRules };

async function load(): Promise<Later> {
  const [parts, shortRules] = await Promise.all([
    import('./later.ts'),
    fetchJson<ShortRules>('/practice/rules.json'),
    ...[cardStyles, laterStyles, playStyles, reviewStyles].map(loadStyles),
  ]);
  return { ...parts, shortRules };
}

export const useLater = (isWanted: boolean): Loaded<Later> => useLoaded(load, isWanted);
