// Apart from judge.ts, so that a lesson can judge a pass without loading the rest of the game.
import type { BrokenRule } from '../broken-rules.ts';
import type { MoveOf } from '../game.ts';
import { holdsAll, type Tile } from '../tiles.ts';
import type { CharlestonView } from '../view.ts';
import { COURTESY, orderRule, PASS_SIZE, receiverOf, type Pass } from './passes.ts';

/** All of a view that bears on a pass. */
export type PassSight = Pick<
  CharlestonView,
  'seat' | 'task' | 'pass' | 'passSize' | 'rack' | 'held' | 'blindRule'
>;

export const arePositions = (positions: number[]): boolean =>
  new Set(positions).size === positions.length &&
  positions.every((position) => Number.isInteger(position) && position >= 0 && position < PASS_SIZE);

export function blindFault(pass: Pass): 'courtesy-no-blind' | 'blind-pass-when' | null {
  if (pass.blind) return null;
  return pass.id === COURTESY.id ? 'courtesy-no-blind' : 'blind-pass-when';
}

/** Whether tiles arriving on this very pass may be sent on unseen. */
export const mayRelay = ({ pass, blindRule }: PassSight): boolean => pass.blind && blindRule === 'arriving';

/** Judges tiles as an ordinary pass, whoever holds them. */
export function tilesFault(tiles: Tile[]): 'no-passing-jokers' | 'pass-three-tiles' | null {
  if (tiles.includes('J')) return 'no-passing-jokers';
  return tiles.length === PASS_SIZE ? null : 'pass-three-tiles';
}

export function passFault(view: PassSight, { to, tiles, blind }: MoveOf<'pass'>): BrokenRule | null {
  const { seat, task, pass, rack, held } = view;
  if (task === 'offer') return 'courtesy-count';
  // To pass the second left is to agree to it.
  if (task !== 'pass' && task !== 'decide') return 'wait-for-the-table';
  if (to !== receiverOf(pass, seat)) return orderRule(pass);
  if (blind.length > 0 && !mayRelay(view)) return blindFault(pass) ?? 'blind-pass-across';
  if (pass.id === COURTESY.id) {
    if (tiles.includes('J')) return 'courtesy-no-jokers';
    return tiles.length === view.passSize && holdsAll(rack, tiles) ? null : 'courtesy-count';
  }
  if (!holdsAll(rack, tiles)) return 'pass-three-tiles';
  const unseen = blind.length + held;
  if (unseen === 0 || tiles.includes('J')) return tilesFault(tiles);
  return tiles.length + unseen === PASS_SIZE && arePositions(blind) ? null : 'blind-pass-count';
}
