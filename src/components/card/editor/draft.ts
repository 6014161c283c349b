// A line while it is being entered.
import {
  COLORS,
  LineFault,
  needsColor,
  writeGroups,
  type Color,
  type PrintedGroup,
} from '#engine/card/notation.ts';
import { isAlike, isYear } from '#engine/card/numbers.ts';
import type { OwnLine } from '#engine/card/typed/card.ts';
import { OR, readVersions, TILE_SYMBOL } from '#engine/card/typed/groups.ts';
import { partsOf, readLine, type ReadLine } from '#engine/card/typed/line.ts';
import type { ValueOf } from '#storage/records.ts';

export type Draft = ValueOf<'line-drafts'>['drafts'][number];

export const BLANK_DRAFT: Draft = {
  groups: '',
  colors: [],
  note: '',
  concealed: false,
  value: 25,
  section: '',
};

/** A group, and where each of its tiles stands in the text. */
export type PlacedGroup = PrintedGroup & { places: number[] };

/** None while the text cannot be read. */
function placedIn(groups: string): PlacedGroup[][] {
  const places = [...groups.replace(OR, '  ').matchAll(TILE_SYMBOL)].map(({ index }) => index);
  try {
    return readVersions(groups).map((version) =>
      version.map((group) => ({ ...group, places: places.splice(0, group.symbols.length) })),
    );
  } catch (error) {
    if (error instanceof LineFault) return [];
    throw error;
  }
}

/** Its groups in their colors. A group starts in the first color. */
export const versionsOf = ({ groups, colors }: Draft): PlacedGroup[][] =>
  placedIn(groups).map((version) =>
    version.map((group) => {
      const tapped = group.places.map((place) => colors[place]).find(Boolean);
      return needsColor(group.symbols) ? { ...group, color: tapped ?? group.color ?? COLORS[0] } : group;
    }),
  );

export const withColor = (draft: Draft, { places }: PlacedGroup, color: Color | null): Draft => ({
  ...draft,
  colors: Array.from({ length: draft.groups.length }, (_, at) =>
    places.includes(at) ? color : (draft.colors[at] ?? null),
  ),
});

/** A saved line, to change. If its own words cannot be read, it starts from nothing. */
export function draftOf({ name, section, line }: OwnLine): Draft {
  const blank = { ...BLANK_DRAFT, section, replaces: line };
  try {
    const parts = partsOf(name);
    const printed = readVersions(parts.groups).flat();
    const groups = parts.groups.replace(/[abc]/g, '').trim();
    return placedIn(groups)
      .flat()
      .reduce<Draft>((draft, group, at) => withColor(draft, group, printed[at]?.color ?? null), {
        ...blank,
        ...parts,
        groups,
      });
  } catch (error) {
    if (error instanceof LineFault) return blank;
    throw error;
  }
}

export function readDraft(draft: Draft): ReadLine {
  const versions = versionsOf(draft);
  const groups = versions.length > 0 ? versions.map(writeGroups).join(' or ') : draft.groups;
  return readLine({ ...draft, groups }, draft.section);
}

const kindOf = (text: string): string =>
  /^[\dD]/.test(text) ? 'suited' : /^F/.test(text) ? 'flower' : 'honor';

/** Adds a tapped tile. Like tiles stand together as a group, and singles as another, so Space is seldom needed. */
export function withSymbol(groups: string, symbol: string): string {
  const last = groups.split(' ').at(-1) ?? '';
  if (!last || /^20\d{1,2}$/.test(last + symbol)) return groups + symbol;
  const isRepeat = last.endsWith(symbol);
  if (isYear(last) || kindOf(last) !== kindOf(symbol)) return `${groups} ${symbol}`;
  if (isAlike(last)) return groups + (isRepeat || last.length === 1 ? '' : ' ') + symbol;
  return isRepeat ? `${groups.slice(0, -1)} ${symbol}${symbol}` : groups + symbol;
}

/** Each tile keeps its color through an edit. `caret` is where the edit ended, which like tiles leave in doubt. */
export function withGroups(draft: Draft, groups: string, caret = groups.length): Draft {
  const old = draft.groups;
  const shortest = Math.min(old.length, groups.length);
  let [head, tail] = [0, 0];
  while (tail < Math.min(shortest, groups.length - caret) && old.at(-1 - tail) === groups.at(-1 - tail))
    tail++;
  while (head + tail < shortest && old[head] === groups[head]) head++;
  while (head + tail < shortest && old.at(-1 - tail) === groups.at(-1 - tail)) tail++;
  const added = groups.slice(head, groups.length - tail);
  const erased = draft.colors.slice(head, old.length - tail).find(Boolean) ?? null;
  const isBetweenGroups = /(^|\s)$/.test(old.slice(0, head)) && /^(\s|$)/.test(old.slice(old.length - tail));
  // A group that is erased leaves its color on the space beside it, for whatever is typed in its place.
  const space = Math.max(0, head - 1);
  const inherited = /\s/.test(added) ? null : (erased ?? (isBetweenGroups ? draft.colors[space] : null));
  function colorAt(at: number): Color | null | undefined {
    if (at === space && erased && isBetweenGroups && !added) return erased;
    if (at < head) return draft.colors[at];
    return at < head + added.length ? inherited : draft.colors[at + old.length - groups.length];
  }
  return { ...draft, groups, colors: Array.from({ length: groups.length }, (_, at) => colorAt(at) ?? null) };
}
