import { itemAt } from '../item-at.ts';
import { SEATS, type Seat } from '../seats.ts';
import {
  holdsAll,
  isDragon,
  isNumberTile,
  numberTile,
  parseTiles,
  rankOf,
  RANKS,
  suitOf,
  SUITS,
  type Tile,
} from '../tiles.ts';
import type { Circumstances, Hand } from './hand.ts';
import type { Group } from './melds.ts';
import type { Reading } from './readings.ts';
import { ITEM_NAMES, type ItemId, type Scoring } from './scorings.ts';

export interface ScoreItem {
  id: ItemId;
  group?: Group;
  bonus?: Tile;
  points?: number;
  times?: number;
  limit?: boolean;
}

export interface Score {
  reading: Reading;
  items: ScoreItem[];
  points: number;
  multiplier: number;
  total: number;
}

export interface Situation extends Circumstances {
  hand: Hand;
  scoring: Scoring;
  /** No other kind of tile would have completed the hand. */
  onlyTile: boolean;
}

const GREEN = parseTiles('2B 3B 4B 6B 8B GD');
const NINE_GATES = SUITS.map((suit) => [1, 1, ...RANKS, 9, 9].map((rank) => numberTile(rank, suit)));

function groupItems(group: Group, seat: Seat): ScoreItem[] {
  if (group.kind === 'sequence') return [];
  const face = itemAt(group.faces, 0);
  const honored = isDragon(face) || face === seat;
  if (group.kind === 'pair') return honored ? [{ id: 'honorPair', group }] : [];
  const grade = isNumberTile(face) && rankOf(face) > 1 && rankOf(face) < 9 ? 'minor' : 'major';
  const set: ScoreItem = { id: `${grade}${group.kind === 'pung' ? 'Pung' : 'Kong'}`, group };
  return honored ? [set, { id: 'honorSet', group }] : [set];
}

function handItems(reading: Reading, { hand, won, scoring, onlyTile }: Situation): ScoreItem[] {
  const faces = ([] as Tile[]).concat(...reading.map((group) => group.faces));
  const numbers = faces.filter(isNumberTile);
  const suits = [...new Set(numbers.map(suitOf))];
  const oneSuit = suits.length === 1 && numbers.length === faces.length;
  const sequences = reading.filter(({ kind }) => kind === 'sequence').length;
  const earned: Partial<Record<ItemId, boolean>> = {
    winning: true,
    drawn: won === 'deal' ? scoring.dealIsDrawn : won !== 'discard',
    replacement: won === 'replacement',
    onlyTile,
    allSequences: sequences === reading.length - 1,
    allPungs: sequences === 0,
    mixedHonor: suits.length === 1 && !oneSuit,
    oneSuit,
    honorHand: suits.length === 0,
    concealed: won !== 'discard' && hand.declared.every(({ exposed }) => !exposed),
    dealt: won === 'deal',
    allGreen: faces.every((face) => GREEN.includes(face)),
    nineGates: oneSuit && hand.declared.length === 0 && NINE_GATES.some((gates) => holdsAll(faces, gates)),
  };
  return (Object.keys(earned) as ItemId[]).filter((id) => earned[id]).map((id) => ({ id }));
}

const bonusItems = (bonus: readonly Tile[], seat: Seat): ScoreItem[] =>
  bonus
    .filter((tile) => Number(tile[1]) === SEATS.indexOf(seat) + 1)
    .map((tile) => ({ id: 'ownBonus', bonus: tile }));

/** Gives an item its worth, or drops it if the table does not reward it. */
function priced(item: ScoreItem, scoring: Scoring): ScoreItem[] {
  const award = scoring.awards[item.id];
  if (!award) return [];
  if ('times' in award) return [{ ...item, times: award.times }];
  if ('limit' in award) return [{ ...item, limit: true }];
  return [{ ...item, points: (item.group?.exposed ? undefined : award.concealed) ?? award.points }];
}

/** What a win with these groups and flowers is sure of, before anything that the whole hand earns. */
export const pointsInHand = (groups: Group[], bonus: readonly Tile[], seat: Seat, scoring: Scoring): number =>
  [
    { id: 'winning' } as const,
    ...groups.flatMap((group) => groupItems(group, seat)),
    ...bonusItems(bonus, seat),
  ]
    .flatMap((item) => priced(item, scoring))
    .reduce((sum, item) => sum + (item.points ?? 0), 0);

const ITEM_ORDER = Object.keys(ITEM_NAMES);

export const inItemOrder = (items: ScoreItem[]): ScoreItem[] =>
  items.toSorted((a, b) => ITEM_ORDER.indexOf(a.id) - ITEM_ORDER.indexOf(b.id));

/** Adds the points, applies the multipliers, then the limit. */
export function scoreReading(reading: Reading, situation: Situation): Score {
  const { scoring } = situation;
  // This runs for thousands of readings of a hand with many jokers, and loops are several times quicker than flatMap.
  const items: ScoreItem[] = [];
  const add = (earned: ScoreItem[]): void => {
    for (const item of earned) items.push(...priced(item, scoring));
  };
  add(handItems(reading, situation));
  for (const group of reading) add(groupItems(group, situation.seat));
  add(bonusItems(situation.hand.bonus, situation.seat));
  if (items.every((item) => item.id === 'winning' || !item.points)) add([{ id: 'noPoints' }]);

  const points = items.reduce((sum, item) => sum + (item.points ?? 0), 0);
  const multiplier = items.reduce((product, item) => product * (item.times ?? 1), 1);
  const limit = scoring.limit ?? Infinity;
  const total = items.some((item) => item.limit) ? limit : Math.min(points * multiplier, limit);
  return { reading, items, points, multiplier, total };
}
