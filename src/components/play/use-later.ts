import { loadStyles } from '#browser/styles.ts';
import cardStyles from '#components/card/card.css?url';
import { useLoaded, type Loaded } from '#components/ui/use-loaded.ts';
import { fetchJson } from '#links/paths.ts';
import type { ShortRules } from '#teaching/rulings/short-rules.ts';
import reviewStyles from './debrief/review.css?url';
import laterStyles from './later.css?url';
import playStyles from './play.css?url';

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
