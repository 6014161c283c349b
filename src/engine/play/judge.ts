import type { BrokenRule } from '../broken-rules.ts';
import type { Move } from '../game.ts';
import { VARIANTS } from '../variants.ts';
import type { PlayView, SeatView } from '../view.ts';

/** Judges a win before the first discard, when only East holds enough tiles. */
export function winFault({ seat, variant, rack, card }: SeatView): BrokenRule | null {
  if (seat !== 'E') return 'heavenly-hand';
  return VARIANTS[variant].wins(rack, card) ? null : 'card-match-exactly';
}

export function playFault(view: PlayView, move: Move): BrokenRule | null {
  if (move.type === 'mahjong') return winFault(view);
  if (move.type !== 'discard') return 'after-the-charleston';
  return view.task === 'discard' && view.rack.includes(move.tile) ? null : 'east-discards-first';
}
