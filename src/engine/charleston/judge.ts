import type { BrokenRule } from '../broken-rules.ts';
import type { Move, MoveOf } from '../game.ts';
import { winFault } from '../play/judge.ts';
import type { CharlestonView } from '../view.ts';
import { arePositions, passFault } from './pass-judge.ts';
import {
  AFTER_STOP,
  BEFORE_STOP,
  COURTESY,
  feedsBlindPass,
  FIRST_PASS,
  PASS_SIZE,
  receiverOf,
} from './passes.ts';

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
