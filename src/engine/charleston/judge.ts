import type { Move, MoveOf } from '../game.ts';
import { winFault } from '../play/judge.ts';
import { holdsAll, type Tile } from '../tiles.ts';
import type { CharlestonView } from '../view.ts';
import {
  AFTER_STOP,
  BEFORE_STOP,
  COURTESY,
  feedsBlindPass,
  FIRST_PASS,
  orderRule,
  PASS_SIZE,
  receiverOf,
  type Pass,
} from './passes.ts';
import type { BrokenRule } from '../broken-rules.ts';

const arePositions = (positions: number[]): boolean =>
  new Set(positions).size === positions.length &&
  positions.every((position) => Number.isInteger(position) && position >= 0 && position < PASS_SIZE);

export function blindFault(pass: Pass): 'courtesy-no-blind' | 'blind-pass-when' | null {
  if (pass.blind) return null;
  return pass.id === COURTESY.id ? 'courtesy-no-blind' : 'blind-pass-when';
}

/** Whether tiles arriving on this very pass may be sent on unseen. */
export const mayRelay = ({ pass, blindRule }: CharlestonView): boolean =>
  pass.blind && blindRule === 'arriving';

/** Judges tiles as an ordinary pass, whoever holds them. */
export function tilesFault(tiles: Tile[]): 'no-passing-jokers' | 'pass-three-tiles' | null {
  if (tiles.includes('J')) return 'no-passing-jokers';
  return tiles.length === PASS_SIZE ? null : 'pass-three-tiles';
}

function passFault(view: CharlestonView, { to, tiles, blind }: MoveOf<'pass'>): BrokenRule | null {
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

function lookFault({ task, pass, blindRule }: CharlestonView, { leave }: MoveOf<'look'>): BrokenRule | null {
  if (task === 'wait') return 'wait-for-the-table';
  if (task !== 'look') return 'pass-then-look';
  if (leave.length === 0) return null;
  if (!feedsBlindPass(pass)) return pass.id === COURTESY.id ? 'courtesy-no-blind' : 'blind-pass-when';
  if (blindRule === 'arriving') return 'blind-pass-which-tiles';
  return arePositions(leave) ? null : 'blind-pass-count';
}

function stopFault({ stoppedBy, pass, progress }: CharlestonView): BrokenRule | null {
  if (stoppedBy) return 'stop-what-next';
  if (pass.round === 'first') {
    const isPlayed = pass.id === BEFORE_STOP.id && (progress === 'delivered' || progress === 'looked-at');
    return isPlayed ? null : 'first-charleston-required';
  }
  return pass.id === AFTER_STOP.id && progress !== 'looked-at' ? null : 'stop-too-late';
}

function offerFault({ seat, task, pass }: CharlestonView, { to, count }: MoveOf<'offer'>): BrokenRule | null {
  if (pass.id !== COURTESY.id) return 'pass-order';
  if (to !== receiverOf(pass, seat)) return 'courtesy-partner';
  const inRange = Number.isInteger(count) && count >= 0 && count <= PASS_SIZE;
  return inRange && task === 'offer' ? null : 'courtesy-count';
}

export function charlestonFault(view: CharlestonView, move: Move): BrokenRule | null {
  switch (move.type) {
    case 'pass':
      return passFault(view, move);
    case 'look':
      return lookFault(view, move);
    case 'offer':
      return offerFault(view, move);
    case 'stop':
      return stopFault(view);
    case 'agree':
      return view.task === 'decide' ? null : 'stop-when';
    case 'mahjong':
      return view.seat === 'E' && view.pass.id === FIRST_PASS.id && view.progress === 'untouched'
        ? winFault(view)
        : 'heavenly-hand';
    default:
      return 'pass-order';
  }
}
