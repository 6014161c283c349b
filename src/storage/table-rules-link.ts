import { chosenOption, optionForWord, SETTINGS } from '../teaching/settings.ts';
import type { TableRules } from '../engine/table-rules.ts';

export type ParsedLink =
  { found: 'nothing' } | { found: 'rules'; rules: TableRules } | { found: 'damage'; why: string };

export const makeLinkParameters = (rules: TableRules): Record<string, string> =>
  Object.fromEntries(
    Object.values(SETTINGS).map(({ key, parameter }) => [parameter, chosenOption(key, rules).word]),
  );

/** What mail and chat apps add to any link. */
const TRACKING = /^(utm_|fbclid$|gclid$|mc_|ref$)/;

export function parseLink(query: URLSearchParams): ParsedLink {
  if ([...query.keys()].every((name) => TRACKING.test(name))) return { found: 'nothing' };
  const entries: [string, unknown][] = [];
  for (const { key, parameter } of Object.values(SETTINGS)) {
    const words = new Set(query.getAll(parameter));
    const [word] = words;
    if (word === undefined) return { found: 'damage', why: `its “${parameter}” part is missing` };
    if (words.size > 1) return { found: 'damage', why: `it gives “${parameter}” more than once` };
    const option = optionForWord(key, word);
    if (!option) return { found: 'damage', why: `“${word.slice(0, 30)}” is not a choice for “${parameter}”` };
    entries.push([key, option.value]);
  }
  return { found: 'rules', rules: Object.fromEntries(entries) as unknown as TableRules };
}
