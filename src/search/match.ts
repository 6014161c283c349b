import { PHRASING_END } from './entry.ts';
import type { Query, QueryTerm } from './query.ts';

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
  phrasings: { terms: Set<string>; weight: number }[];
  /** From 0 to 1: how much of the record's wording uses the term. */
  strength: Map<string, number>;
  /** The terms that nearly every phrasing has, with shares that add up to 1. */
  theme: Map<string, number>;
  pairs: Set<string>;
}

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

/** Terms in order and close together: "first left" is not "left first". */
const pairsOf = (terms: string[]): [string, string][] =>
  terms.flatMap((term, at) => terms.slice(at + 1, at + 3).map((next): [string, string] => [term, next]));

export function profileOf(content: string, weightOf: (term: string) => number): Profile {
  const lines = content.split(PHRASING_END).map((line) => line.split(' '));
  const answer = new Set(lines.at(-1));
  const phrasings = lines
    .slice(0, -1)
    .map((line) => ({ terms: new Set(line), weight: sum([...new Set(line)].map(weightOf)) }));

  const uses = new Map([...answer].map((term) => [term, USES.answer]));
  phrasings.forEach(({ terms }, at) => {
    for (const term of terms) uses.set(term, (uses.get(term) ?? 0) + (at === 0 ? USES.question : 1));
  });
  const themes = [...uses].map(([term, count]) => [term, weightOf(term) * count ** 2] as const);
  const wholeTheme = sum(themes.map(([, weight]) => weight));

  return {
    phrasings,
    strength: new Map([...uses].map(([term, count]) => [term, count / (count + 0.5)])),
    theme: new Map(themes.map(([term, weight]) => [term, weight / wholeTheme])),
    pairs: new Set(lines.flatMap(pairsOf).map(String)),
  };
}

/** The value of a term, or of its best near meaning at a discount. */
const valueOf = ({ term, near }: QueryTerm, value: (term: string) => number | undefined): number =>
  near.reduce((best, other) => Math.max(best, NEAR_SHARE * (value(other) ?? 0)), value(term) ?? 0);

/** From 0 to 1: how well a record fits a query. No one word has to match. */
export function matchOf(query: Query, profile: Profile): number {
  const whole = sum(query.terms.map(({ weight }) => weight));
  const found = (value: (term: string) => number | undefined): number =>
    sum(query.terms.map((term) => term.weight * valueOf(term, value)));

  const coverage = found((term) => profile.strength.get(term)) / whole;
  const theme = sum(query.terms.map((term) => valueOf(term, (other) => profile.theme.get(other))));

  const [closest = 0, next = 0] = profile.phrasings
    .map(({ terms, weight }) => {
      const shared = found((term) => Number(terms.has(term)));
      return Math.min(1, shared / ((1 - LEFTOVER_SHARE) * whole + LEFTOVER_SHARE * weight));
    })
    .sort((a, b) => b - a);
  const phrasing = 0.7 * closest + 0.3 * next;

  const pairs = pairsOf(query.sequence);
  const order = pairs.length
    ? pairs.filter((pair) => profile.pairs.has(String(pair))).length / pairs.length
    : coverage;

  return (
    SHARES.coverage * coverage + SHARES.phrasing * phrasing + SHARES.theme * theme + SHARES.order * order
  );
}
