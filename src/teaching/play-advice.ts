// The coach's words on a chance to call, exchange or declare a set, and on how far a move would leave her from a win.
import type { Group } from '../engine/classic/melds.ts';
import type { Move, MoveOf } from '../engine/game.ts';
import { goneFor, setOf } from '../engine/play/board.ts';
import {
  afterCalling,
  afterDeclaring,
  calledGroup,
  holdingOf,
  type Holding,
} from '../engine/play/holding.ts';
import { soundCalls } from '../engine/play/slips.ts';
import { tileName, without } from '../engine/tiles.ts';
import type { SeatView } from '../engine/view.ts';
import { tilesToGo } from '../players/classic-shape.ts';
import { nearestHands } from '../players/coach.ts';
import type { Chance } from '../players/strategy.ts';
import { tileCount } from './words.ts';

function holdingAfter(view: SeatView, move?: Move): Holding {
  const holding = holdingOf(view);
  switch (move?.type) {
    case 'call':
      return view.task === 'answer' ? afterCalling(holding, view.discard, move) : holding;
    case 'exchange':
    case 'kong':
    case 'add':
      return afterDeclaring(holding, move);
    case 'discard':
      return { ...holding, rack: without(holding.rack, [move.tile]) };
    case 'pass':
      return { ...holding, rack: without(holding.rack, move.tiles) };
    default:
      return holding;
  }
}

/** How many tiles she needs to win, now or after a move. Infinity when the tiles on view leave her no line. */
export function toGo(view: SeatView, move?: Move): number {
  const holding = holdingAfter(view, move);
  if (view.variant === 'classic') return tilesToGo(holding.rack, holding.exposures.length);
  return nearestHands(holding, 1, goneFor(view))[0]?.distance ?? Infinity;
}

/** The calls that would bring her nearer a win: on her pinned line, if she has one. */
export function usefulCalls(view: SeatView, pinned?: string): MoveOf<'call'>[] {
  const line = view.card.find(({ id }) => id === pinned);
  const aimed = line ? { ...view, card: [line] } : view;
  return soundCalls(view).filter((call) => toGo(aimed, call) < toGo(aimed));
}

/** What a move does to her distance from a win, which she can check by counting. */
export function changeWords(view: SeatView, move: Move): string {
  const [now, then] = [toGo(view), toGo(view, move)];
  if (then === Infinity) return 'No line could be made.';
  if (then === now) return `You would still need ${tileCount(then)}.`;
  return `You would need ${tileCount(then)}, ${then < now ? 'down' : 'up'} from ${now === Infinity ? 'no chance' : tileCount(now).split(' ')[0]}.`;
}

export const setName = ({ kind, faces }: Group): string => `${kind} of ${tileName(faces[0] ?? 'J')}`;

export function chanceWords(view: SeatView, move: Chance | MoveOf<'draw' | 'let-go'>): string {
  switch (move.type) {
    case 'draw':
      return 'Draw a tile.';
    case 'let-go':
      return 'Let this one go.';
    case 'call':
      return `Call it, for a ${view.task === 'answer' ? calledGroup(view.discard, move).kind : 'meld'}. ${changeWords(view, move)}`;
    case 'exchange':
      return `Exchange your ${tileName(move.tile)} for the joker. ${changeWords(view, move)}`;
    case 'kong':
      return `Tap Kong, and declare your ${setName(setOf(move.tiles, false))}.`;
    case 'add':
      return `Tap Kong, and add the ${tileName(move.tile)} to your set of ${tileName(move.to)}.`;
  }
}
