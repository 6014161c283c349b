import { PHRASING_END } from './entry.ts';
import type { Query, QueryTerm } from './query.ts';
import { termsOf } from './terms.ts';

/** What each kind of evidence counts for. They add up to 1. */
const SHARES = { coverage: 0.5, phrasing: 0.2, theme: 0.17, order: 0.13 };
/** A near meaning, against the term itself. */
const NEAR_SHARE = 0.6;
/** A term's use in the question or the answer, against its use in one other way of asking. */
const USES = { question: 2, answer: 1.2 };
/** How much a phrasing's leftover terms count against it, beside the query's own. */
const LEFTOVER_SHARE = 0.35;

/** A record's terms, arranged for comparing with queries. */
export interface Profile {
  phrasings: { terms: Map<string, number>; weight: number }[];
  /** From 0 to 1: how much of the record's wording uses the term. */
  strength: Map<string, number>;
  /** The terms that nearly every phrasing has, with shares that add up to 1. */
  theme: Map<string, number>;
  pairs: Set<string>;
  subjects: Set<string>;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Terms in order and close together: "first left" is not "left first". */
const pairsOf = (terms: string[]): string[] =>
  terms.flatMap((term, at) => terms.slice(at + 1, at + 3).map((next) => `${term} ${next}`));

const ASKS_MEANING = new Set(termsOf('what meaning'));

/** "Pie", "what is a pie" and "pie meaning" have the same subject. */
export const subjectOf = (terms: string[]): string =>
  [...new Set(terms)]
    .filter((term) => !ASKS_MEANING.has(term))
    .sort()
    .join(' ');

export function profileOf(content: string, weightOf: (term: string) => number): Profile {
  const lines = content.split(PHRASING_END).map((line) => line.split(' '));
  const answer = new Set(lines.at(-1));
  const phrasings = lines.slice(0, -1).map((line) => ({
    terms: new Map(line.map((term) => [term, 1])),
    weight: sum([...new Set(line)].map(weightOf)),
  }));

  const uses = new Map([...answer].map((term) => [term, USES.answer]));
  phrasings.forEach(({ terms }, at) => {
    for (const term of terms.keys()) uses.set(term, (uses.get(term) ?? 0) + (at === 0 ? USES.question : 1));
  });
  const themes = [...uses].map(([term, count]) => [term, weightOf(term) * count ** 2] as const);
  const wholeTheme = sum(themes.map(([, weight]) => weight));

  return {
    phrasings,
    strength: new Map([...uses].map(([term, count]) => [term, count / (count + 0.5)])),
    theme: new Map(themes.map(([term, weight]) => [term, weight / wholeTheme])),
    pairs: new Set(lines.flatMap(pairsOf)),
    subjects: new Set(lines.slice(0, -1).map(subjectOf)),
  };
}

/** The value of a term, or of its best near meaning at a discount. */
function valueOf({ term, near }: QueryTerm, values: Map<string, number>): number {
  let best = values.get(term) ?? 0;
  for (const other of near) best = Math.max(best, NEAR_SHARE * (values.get(other) ?? 0));
  return best;
}

/** Scores how well a record fits the query, from 0 to 1. No one word has to match. */
export function matcherFor(query: Query): (profile: Profile) => number {
  const whole = sum(query.terms.map(({ weight }) => weight));
  const pairs = pairsOf(query.sequence);
  const found = (values: Map<string, number>): number =>
    query.terms.reduce((total, term) => total + term.weight * valueOf(term, values), 0);

  return (profile) => {
    const coverage = found(profile.strength) / whole;
    const theme = sum(query.terms.map((term) => valueOf(term, profile.theme)));
    const order = pairs.length
      ? pairs.filter((pair) => profile.pairs.has(pair)).length / pairs.length
      : coverage;
    const [closest = 0, next = 0] = profile.phrasings
      .map(({ terms, weight }) =>
        Math.min(1, found(terms) / ((1 - LEFTOVER_SHARE) * whole + LEFTOVER_SHARE * weight)),
      )
      .sort((a, b) => b - a);
    const phrasing = 0.7 * closest + 0.3 * next;

    return (
      SHARES.coverage * coverage + SHARES.phrasing * phrasing + SHARES.theme * theme + SHARES.order * order
    );
  };
}
