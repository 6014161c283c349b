import { itemAt } from '../item-at.ts';
import { takesJokers } from '../jokers.ts';
import { copiesInSet, countKinds, kindOf, naturals, TILE_KINDS, type Tile } from '../tiles.ts';
import type { CardLine } from './card.ts';
import { allowsJokers, handsOf, type Hand } from './hands.ts';
import { HAND_SIZE, type Line } from './notation.ts';

/** What else bears on a rack. */
export interface Showing {
  /** The player's own exposures. Their tiles are not in the rack, and their sizes are fixed. */
  exposed?: readonly Tile[][];
  /** Tiles that the player can never get: discards, and the natural tiles in others' exposures. */
  seen?: readonly Tile[];
}

/** The groups of a hand that are still to make, laid out for fast counting. */
export interface Target {
  line: Line;
  groups: Hand;
  needs: { kind: number; natural: number; wild: number }[];
  wildSlots: number;
}

export interface Slot {
  tile: Tile;
  filledBy: 'natural' | 'joker' | null;
  /** It is empty, and no natural tile is left for it. */
  needsJoker?: boolean;
}

export interface Match<L extends Line = CardLine> {
  line: L;
  /** Tiles still needed. Infinity, with no slots, when the line cannot be made. */
  distance: number;
  slots: Slot[][];
  /** The player's tiles that count toward the line, exposures included. */
  used: Tile[];
}

const JOKER = kindOf('J');

/** `placed` holds the groups that are exposed already. */
function makeTarget(line: Line, groups: Hand, placed?: Map<Tile[], Tile[]>): Target {
  const needs = new Map<Tile, Target['needs'][number]>();
  let wildSlots = 0;
  for (const group of groups) {
    if (placed?.has(group)) continue;
    const isWild = allowsJokers(line, group);
    if (isWild) wildSlots += group.length;
    for (const tile of group) {
      const need = needs.get(tile) ?? { kind: kindOf(tile), natural: 0, wild: 0 };
      need[isWild ? 'wild' : 'natural']++;
      needs.set(tile, need);
    }
  }
  return { line, groups, needs: [...needs.values()], wildSlots };
}

const targetCache = new WeakMap<Line, Target[]>();

function targetsOf(line: Line): Target[] {
  const known = targetCache.get(line);
  if (known) return known;
  const targets = handsOf(line).map((hand) => makeTarget(line, hand));
  targetCache.set(line, targets);
  return targets;
}

/** Which exposure stands for which group of a hand. Null unless each has a group of its tile and size. */
function placeExposures(hand: Hand, exposed: readonly Tile[][]): Map<Tile[], Tile[]> | null {
  const placed = new Map<Tile[], Tile[]>();
  for (const exposure of exposed) {
    const tile = exposure.find((each) => each !== 'J');
    const group = hand.find(
      (each) => each.length === exposure.length && each[0] === tile && takesJokers(each) && !placed.has(each),
    );
    if (!group) return null;
    placed.set(group, exposure);
  }
  return placed;
}

export function targetsBeside(line: Line, exposed: readonly Tile[][]): Target[] {
  if (exposed.length === 0) return targetsOf(line);
  if (line.concealed || (line.noJokers && exposed.flat().includes('J'))) return [];
  const wanted = exposed.map((tiles) => ({ tile: naturals(tiles)[0], size: tiles.length }));
  return handsOf(line)
    .filter((hand) =>
      wanted.every(({ tile, size }) => hand.some((group) => group.length === size && group[0] === tile)),
    )
    .flatMap((hand) => {
      const placed = placeExposures(hand, exposed);
      return placed ? makeTarget(line, hand, placed) : [];
    });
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

/** A rack, counted by kind. */
interface CountedRack {
  counts: number[];
  /** Those on the rack, and those that may yet come to it. */
  reachable: number[];
  /** How many tiles of a hand are not exposed. */
  toMatch: number;
  exposed: readonly Tile[][];
}

function countRack(rack: readonly Tile[], { exposed = [], seen = [] }: Showing): CountedRack {
  // An exposed joker can be exchanged for, so it is not out of reach.
  const gone = countKinds([...seen, ...naturals(exposed.flat())]);
  const reachable = TILE_KINDS.map((tile, kind) => Math.max(0, copiesInSet(tile) - gone[kind]!));
  return { counts: countKinds(rack), reachable, toMatch: HAND_SIZE - exposed.flat().length, exposed };
}

const distanceTo = (target: Target, { toMatch, counts }: CountedRack): number =>
  toMatch - tilesMatched(target, counts);

function canBeMade({ needs }: Target, { reachable }: CountedRack): boolean {
  let jokers = 0;
  for (const { kind, natural, wild } of needs) {
    if (natural > reachable[kind]!) return false;
    jokers += Math.max(0, natural + wild - reachable[kind]!);
  }
  return jokers <= reachable[JOKER]!;
}

/** The choice of suits and numbers that brings a line nearest to a rack. */
interface Nearest<L extends Line> {
  line: L;
  groups: Hand;
  distance: number;
}

function nearestOf<L extends Line>(line: L, counted: CountedRack): Nearest<L> {
  let nearest: Nearest<L> = { line, groups: [], distance: Infinity };
  for (const target of targetsBeside(line, counted.exposed)) {
    const distance = distanceTo(target, counted);
    if (distance < nearest.distance && canBeMade(target, counted))
      nearest = { line, groups: target.groups, distance };
  }
  return nearest;
}

function fillSlots({ line, groups }: Nearest<Line>, counted: CountedRack): Slot[][] {
  const placed = placeExposures(groups, counted.exposed);
  const slots = groups.map((group) =>
    group.map((tile, at): Slot => {
      const shown = placed?.get(group)?.[at];
      return { tile, filledBy: shown ? (shown === 'J' ? 'joker' : 'natural') : null };
    }),
  );
  const emptyWhere = (isWild: boolean): Slot[] =>
    groups
      .flatMap((group, at) => (allowsJokers(line, group) === isWild ? itemAt(slots, at) : []))
      .filter(({ filledBy }) => !filledBy);
  const [counts, reachable] = [[...counted.counts], [...counted.reachable]];

  const pastReach: Slot[] = [];
  for (const slot of [...emptyWhere(false), ...emptyWhere(true)]) {
    if (reachable[kindOf(slot.tile)]!-- <= 0) pastReach.push(slot);
    if (counts[kindOf(slot.tile)]!-- > 0) slot.filledBy = 'natural';
  }
  // Jokers go first where nothing else can.
  for (const slot of [...pastReach, ...emptyWhere(true)])
    if (!slot.filledBy && counts[JOKER]!-- > 0) slot.filledBy = 'joker';
  for (const slot of pastReach) if (!slot.filledBy) slot.needsJoker = true;
  return slots;
}

function matchOf<L extends Line>(nearest: Nearest<L>, counted: CountedRack): Match<L> {
  const slots = fillSlots(nearest, counted);
  const used = slots
    .flat()
    .flatMap(({ tile, filledBy }): Tile[] => (filledBy ? [filledBy === 'joker' ? 'J' : tile] : []));
  return { line: nearest.line, distance: nearest.distance, slots, used };
}

/** The nearest the rack comes to a line, over all its suits and numbers. */
export function matchLine<L extends Line>(line: L, rack: readonly Tile[], showing: Showing = {}): Match<L> {
  const counted = countRack(rack, showing);
  return matchOf(nearestOf(line, counted), counted);
}

/** Every choice of suits and numbers in which the rack comes that near. */
export function nearestMatches<L extends Line>(line: L, rack: readonly Tile[], showing: Showing): Match<L>[] {
  const counted = countRack(rack, showing);
  const { distance } = nearestOf(line, counted);
  return targetsBeside(line, counted.exposed)
    .filter((target) => distanceTo(target, counted) === distance && canBeMade(target, counted))
    .map(({ groups }) => matchOf({ line, groups, distance }, counted));
}

/** How the rack stands with one choice of a line's suits and numbers. */
export function matchHand<L extends Line>(
  line: L,
  target: Target,
  rack: readonly Tile[],
  showing: Showing,
): Match<L> {
  const counted = countRack(rack, showing);
  return matchOf({ line, groups: target.groups, distance: distanceTo(target, counted) }, counted);
}

/** Whether enough of each tile is left for one choice of a line's suits and numbers. */
export const isPossible = (target: Target, showing: Showing): boolean =>
  canBeMade(target, countRack([], showing));

/** The nearest `most` lines that can still be made, nearest first. Between equals, the cheaper is usually the easier. */
export function rankCard<L extends Line>(
  card: readonly L[],
  rack: readonly Tile[],
  most = card.length,
  showing: Showing = {},
): Match<L>[] {
  const counted = countRack(rack, showing);
  return card
    .map((line) => nearestOf(line, counted))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance || a.line.value - b.line.value)
    .slice(0, most)
    .map((nearest) => matchOf(nearest, counted));
}
