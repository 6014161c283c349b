import type { SearchResult } from './entry.ts';
import { matcherFor, subjectOf, type Profile } from './match.ts';
import type { Query } from './query.ts';

export interface Candidate {
  result: SearchResult;
  profile: Profile;
}

const MAX_RESULTS = 8;
/** A result must score this share of the best one to be shown. */
const KEEP_SHARE = 0.5;
const NAMED_BONUS = 0.3;

/** A ruling settles more than a definition or a lesson does, so those lead only when asked for by name. */
function weightOfGroup(group: SearchResult['group'], query: Query, named: boolean): number {
  const modern = query.wantsClassic ? 0.6 : 1;
  return {
    modern,
    advice: modern * (query.asksPermission ? 0.85 : 1),
    classic: query.wantsClassic ? 1 : 0.7,
    history: 0.9,
    tool: named ? 1 : 0.8,
    term: named ? 0.72 : 0.6,
    lesson: named ? 0.7 : 0.6,
  }[group];
}

/** Words the site never uses count against a query. The fewer game words it has, the better it must match. */
function isOnTopic(query: Query, bestScore: number): boolean {
  const familiar = query.terms.filter(({ isLight }) => !isLight).length + query.gameWords;
  const trust = query.strangeWords ? familiar / (familiar + 1.5 * query.strangeWords) : 1;
  const needed = query.gameWords >= 1.5 ? 0.18 : query.gameWords >= 1 ? 0.23 : 0.42;
  return !query.isOtherSubject && bestScore * trust >= needed;
}

export function rank(query: Query, candidates: Candidate[]): SearchResult[] {
  const matchOf = matcherFor(query);
  const subject = subjectOf(query.sequence);
  const scored = candidates
    .map(({ result, profile }) => {
      const named = profile.subjects.has(subject);
      const match = matchOf(profile) + (named && !query.strangeWords ? NAMED_BONUS : 0);
      return { result, score: match * weightOfGroup(result.group, query, named) };
    })
    .sort((a, b) => b.score - a.score);
  const best = scored[0]?.score ?? 0;
  if (!isOnTopic(query, best)) return [];

  const isOtherGame = ({ group }: SearchResult): boolean =>
    query.wantsClassic ? group === 'modern' || group === 'advice' : group === 'classic';
  return scored
    .filter(({ score }) => score >= best * KEEP_SHARE)
    .slice(0, MAX_RESULTS)
    .map(({ result }) => result)
    .sort((a, b) => Number(isOtherGame(a)) - Number(isOtherGame(b)));
}
