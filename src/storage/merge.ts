import type { Saved } from './format.ts';

/** Practice games kept, newest first. An older deal can still be played again from its code. */
export const GAMES_KEPT = 100;

/** A tie is broken by content, so that both sides of a merge agree. */
function later<T extends { at: number } | null>(a: T, b: T): T {
  if (!a || !b) return a ?? b;
  if (a.at !== b.at) return a.at > b.at ? a : b;
  return JSON.stringify(a) >= JSON.stringify(b) ? a : b;
}

function mergeRecords<T>(
  a: Record<string, T>,
  b: Record<string, T>,
  both: (a: T, b: T) => T,
): Record<string, T> {
  const merged = new Map(Object.entries(a));
  for (const [key, value] of Object.entries(b))
    merged.set(key, merged.has(key) ? both(merged.get(key)!, value) : value);
  return Object.fromEntries(merged);
}

const union = (a: number[], b: number[]): number[] => [...new Set([...a, ...b])].sort((x, y) => x - y);

/** Keeps all that either side knows. Order does not matter, and merging twice changes nothing. */
export function merge(a: Saved, b: Saved): Saved {
  const games = Object.entries(mergeRecords(a.games, b.games, later));
  return {
    ...a,
    lessons: mergeRecords(a.lessons, b.lessons, Math.min),
    answers: mergeRecords(a.answers, b.answers, (x, y) => ({
      right: union(x.right, y.right),
      wrong: union(x.wrong, y.wrong),
    })),
    tableRules: later(a.tableRules, b.tableRules),
    counter: later(a.counter, b.counter),
    games: Object.fromEntries(games.sort(([, x], [, y]) => y.at - x.at).slice(0, GAMES_KEPT)),
    round: later(a.round, b.round),
  };
}
