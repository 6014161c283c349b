import type { BrokenRule } from '../broken-rules.ts';
import { mayExchange } from '../classic/melds.ts';
import type { Move, MoveOf } from '../game.ts';
import { holdsAll } from '../tiles.ts';
import { VARIANTS } from '../variants.ts';
import type { PlayView, SeatView } from '../view.ts';
import { holdingOf, type Finish } from './holding.ts';

/** The hand that she would show if she said "Mahjong" now. */
export function finishOf(view: SeatView): Finish {
  const holding = holdingOf(view);
  if (view.task === 'discard') return { ...holding, arrival: view.arrival };
  if (view.task !== 'answer') return { ...holding, arrival: { by: 'deal', tile: null, discarder: null } };
  const { discard: tile, turn: discarder } = view;
  return { ...holding, rack: [...view.rack, tile], arrival: { by: 'discard', tile, discarder } };
}

export const winFault = (view: SeatView): BrokenRule | null =>
  VARIANTS[view.variant].winFault(finishOf(view));

const isOpening = (view: PlayView): boolean =>
  view.turn === 'E' && view.news.length + view.board.discards.length === 0;

function answerFault(view: PlayView, move: MoveOf<'let-go' | 'call' | 'mahjong'>): BrokenRule | null {
  const { cites, callFault } = VARIANTS[view.variant];
  if (view.task !== 'answer') return view.news.at(-1)?.seat === view.seat ? cites.ownDiscard : cites.tooLate;
  if (move.type === 'let-go') return null;
  if (view.discard === 'J') return cites.discardedJoker;
  if (move.type === 'mahjong') return winFault(view);
  return holdsAll(view.rack, move.tiles) ? callFault(view, move) : cites.call;
}

function exchangeFault(view: PlayView, { tile, owner }: MoveOf<'exchange'>): BrokenRule | null {
  const { cites } = VARIANTS[view.variant];
  if (view.task !== 'discard') return view.task === 'draw' ? cites.exchangeEarly : cites.exchangeOutOfTurn;
  const fits = view.board.exposures[owner].some((group) => mayExchange(group, tile, true));
  return fits && view.rack.includes(tile) ? null : cites.exchange;
}

export function playFault(view: PlayView, move: Move): BrokenRule | null {
  const { cites, setFault } = VARIANTS[view.variant];
  const { task } = view;
  const outOfStep = (rule: BrokenRule): BrokenRule => (isOpening(view) ? 'east-discards-first' : rule);
  switch (move.type) {
    case 'draw':
      return task === 'draw' ? null : outOfStep(task === 'discard' ? cites.turn : cites.drawEarly);
    case 'discard':
      if (task === 'discard' && view.rack.includes(move.tile)) return null;
      return outOfStep(task === 'draw' ? cites.discardEarly : cites.turn);
    case 'mahjong':
      if (task === 'answer') return answerFault(view, move);
      return task === 'discard' ? winFault(view) : cites.turn;
    case 'let-go':
    case 'call':
      return answerFault(view, move);
    case 'exchange':
      return exchangeFault(view, move);
    case 'kong':
    case 'add':
      return task === 'discard' ? setFault(view, move) : cites.turn;
    default:
      return 'after-the-charleston';
  }
}
