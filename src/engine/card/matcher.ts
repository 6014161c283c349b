import { takesJokers } from '../jokers.ts';
import { TILE_KINDS, type Tile } from '../tiles.ts';
import type { CardLine } from './card.ts';
import { HAND_SIZE, handsOf, type Line } from './notation.ts';

/** One choice of suits and numbers for a line, laid out for fast counting. */
export interface Target {
  groups: Tile[][];
  needs: { kind: number; natural: number; wild: number }[];
  wildSlots: number;
}

export interface Slot {
  tile: Tile;
  filledBy: 'natural' | 'joker' | null;
}

export interface Match<L extends Line = CardLine> {
  line: L;
  /** Tiles still needed. */
  distance: number;
  slots: Slot[][];
  /** The rack's tiles that count toward the line. */
  used: Tile[];
}

const KIND = new Map(TILE_KINDS.map((tile, kind) => [tile, kind]));
export const kindOf = (tile: Tile): number => KIND.get(tile)!;
const JOKER = kindOf('J');

export function countKinds(rack: readonly Tile[]): number[] {
  const counts = TILE_KINDS.map(() => 0);
  for (const tile of rack) counts[kindOf(tile)]!++;
  return counts;
}

function makeTarget(groups: Tile[][]): Target {
  const natural = countKinds(groups.filter((group) => !takesJokers(group)).flat());
  const wildTiles = groups.filter(takesJokers).flat();
  const wild = countKinds(wildTiles);
  const needs = [...new Set(groups.flat())].map(kindOf).map((kind) => ({
    kind,
    natural: natural[kind]!,
    wild: wild[kind]!,
  }));
  return { groups, needs, wildSlots: wildTiles.length };
}

const targetCache = new WeakMap<Line, Target[]>();

export function targetsOf(line: Line): Target[] {
  if (!targetCache.has(line)) targetCache.set(line, handsOf(line).map(makeTarget));
  return targetCache.get(line)!;
}

/** Natural tiles go to singles and pairs first, because jokers cannot. That order is never worse. */
export function tilesMatched(target: Target, counts: readonly number[]): number {
  let matched = 0;
  let openToJokers = target.wildSlots;
  for (const { kind, natural, wild } of target.needs) {
    const used = Math.min(counts[kind]!, natural + wild);
    matched += used;
    if (used > natural) openToJokers -= used - natural;
  }
  return matched + Math.min(counts[JOKER]!, openToJokers);
}

function fillSlots(groups: Tile[][], rack: readonly Tile[]): Slot[][] {
  const counts = countKinds(rack);
  const slots = groups.map((group) => group.map((tile): Slot => ({ tile, filledBy: null })));
  const slotsWhere = (wild: boolean): Slot[] =>
    slots.filter((_, at) => takesJokers(groups[at]!) === wild).flat();
  const take = (kind: number): boolean => counts[kind]!-- > 0;
  for (const slot of [...slotsWhere(false), ...slotsWhere(true)]) {
    if (take(kindOf(slot.tile))) slot.filledBy = 'natural';
  }
  for (const slot of slotsWhere(true)) if (!slot.filledBy && take(JOKER)) slot.filledBy = 'joker';
  return slots;
}

/** The choice of suits and numbers that brings a line nearest to a rack. */
interface Nearest<L extends Line> {
  line: L;
  groups: Tile[][];
  distance: number;
}

function nearestOf<L extends Line>(line: L, counts: readonly number[]): Nearest<L> {
  const nearest: Nearest<L> = { line, groups: [], distance: Infinity };
  for (const target of targetsOf(line)) {
    const distance = HAND_SIZE - tilesMatched(target, counts);
    if (distance < nearest.distance) Object.assign(nearest, { groups: target.groups, distance });
  }
  return nearest;
}

function matchOf<L extends Line>({ line, groups, distance }: Nearest<L>, rack: readonly Tile[]): Match<L> {
  const slots = fillSlots(groups, rack);
  const used = slots
    .flat()
    .flatMap(({ tile, filledBy }): Tile[] => (filledBy ? [filledBy === 'joker' ? 'J' : tile] : []));
  return { line, distance, slots, used };
}

/** The nearest the rack comes to a line, over all its suits and numbers. */
export const matchLine = <L extends Line>(line: L, rack: readonly Tile[]): Match<L> =>
  matchOf(nearestOf(line, countKinds(rack)), rack);

/** The nearest `most` lines, nearest first. Between equals, the cheaper line is usually the easier. */
export function rankCard<L extends Line>(
  card: readonly L[],
  rack: readonly Tile[],
  most = card.length,
): Match<L>[] {
  const counts = countKinds(rack);
  return card
    .map((line) => nearestOf(line, counts))
    .sort((a, b) => a.distance - b.distance || a.line.value - b.line.value)
    .slice(0, most)
    .map((nearest) => matchOf(nearest, rack));
}

export const isOnCard = (card: readonly Line[], rack: readonly Tile[]): boolean =>
  rankCard(card, rack, 1)[0]?.distance === 0;
