import { NO_RULING, OFF_TOPIC, type Listing, type SearchResult } from './entry.ts';
import type { Query } from './query.ts';

export interface Findings {
  results: SearchResult[];
  /** When false, the results are only the nearest that the site has. */
  isSure: boolean;
}

export const NOTHING: Findings = { results: [], isSure: false };
const RESULTS = { fewest: 3, most: 8 };

/** The chance that the best result needs to be shown at all, and to be shown as the answer. Two rulings may share that. */
const CHANCE = { toShow: 0.03, toBeSure: 0.4, twoToBeSure: 0.6 };
/** Past the fewest, a result needs this share of the best one's chance. */
const SHARE_TO_LIST = 0.02;

/** What the examples cannot teach, as a head start in score: a ruling settles more than a definition, for one. */
function headStartOf({ id, result }: Listing, { wantsClassic, gameWords }: Query): number {
  if (id === OFF_TOPIC) return 1.5 - gameWords;
  if (id === NO_RULING) return 1;
  if (result?.group === 'history') return -1;
  if (result?.group === 'term' || result?.group === 'lesson') return -2;
  return isForOtherGame(result, wantsClassic) ? -2 : 0;
}

/** The modern game is meant unless Classic is named. */
const isForOtherGame = (result: SearchResult | undefined, wantsClassic: boolean): boolean =>
  result?.group === (wantsClassic ? 'modern' : 'classic');

/** `scores` has every record, with the summed weights of the query's clues. */
export function rank(query: Query, scores: Map<Listing, number>): Findings {
  const odds = [...scores].map(([listing, score]) => ({
    ...listing,
    score,
    odds: Math.exp(score + headStartOf(listing, query)),
  }));
  const total = odds.reduce((sum, each) => sum + each.odds, 0);
  const ranked = odds
    .filter(({ score }) => score > 0)
    .map((each) => ({ ...each, chance: each.odds / total }))
    .sort((a, b) => b.chance - a.chance);
  const shown = ranked.flatMap(({ result, chance }) => (result ? { result, chance } : []));
  const [best = 0, next = 0] = shown.map(({ chance }) => chance);
  if (query.isOtherSubject || ranked[0]?.id === OFF_TOPIC || best < CHANCE.toShow) return NOTHING;

  const isLast = (result: SearchResult): number => Number(isForOtherGame(result, query.wantsClassic));
  return {
    results: shown
      .filter(({ chance }, at) => query.isOneWord || at < RESULTS.fewest || chance >= best * SHARE_TO_LIST)
      .slice(0, RESULTS.most)
      .map(({ result }) => result)
      .sort((a, b) => isLast(a) - isLast(b)),
    isSure: ranked[0]?.id !== NO_RULING && (best >= CHANCE.toBeSure || best + next >= CHANCE.twoToBeSure),
  };
}
