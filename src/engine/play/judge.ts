import type { BrokenRule } from '../broken-rules.ts';
import { mayExchange } from '../classic/melds.ts';
import type { Move, MoveOf } from '../game.ts';
import { holdsAll } from '../tiles.ts';
import { VARIANTS } from '../variants.ts';
import type { PlayView, SeatView } from '../view.ts';
import { holdingOf, type Finish } from './holding.ts';
import { AS_DEALT, type Answer } from './phase.ts';

/** Ways to go wrong in either game, with the ruling that each game has for them. */
const MISSTEPS = {
  turn: { modern: 'taking-a-turn', classic: 'classic-turn-steps' },
  drawEarly: { modern: 'dead-out-of-turn', classic: 'classic-turn-steps' },
  discardEarly: { modern: 'discard-without-drawing', classic: 'classic-turn-steps' },
  call: { modern: 'call-for-what', classic: 'classic-claim' },
  tooLate: { modern: 'call-window', classic: 'classic-claim-window' },
  ownDiscard: { modern: 'call-own-discard', classic: 'classic-claim' },
  discardedJoker: { modern: 'joker-discarded', classic: 'classic-joker-discarded' },
  exchange: { modern: 'joker-exchange', classic: 'classic-joker-exchange' },
  exchangeEarly: { modern: 'joker-exchange-too-early', classic: 'classic-turn-steps' },
  exchangeOutOfTurn: { modern: 'joker-exchange-when', classic: 'classic-turn-steps' },
} as const;
type Misstep = keyof typeof MISSTEPS;

const cite = ({ variant }: PlayView, misstep: Misstep): BrokenRule => MISSTEPS[misstep][variant];

/** The hand that the player would show on saying "Mahjong" now. */
export function finishOf(view: SeatView): Finish {
  const holding = holdingOf(view);
  if (view.task === 'discard') return { ...holding, arrival: view.arrival };
  if (view.task !== 'answer') return { ...holding, arrival: AS_DEALT };
  const { discard: tile, turn: discarder } = view;
  return { ...holding, rack: [...view.rack, tile], arrival: { by: 'discard', tile, discarder } };
}

export const winFault = (view: SeatView): BrokenRule | null =>
  VARIANTS[view.variant].winFault(finishOf(view));

const isOpening = (view: PlayView): boolean =>
  view.turn === 'E' && view.news.length + view.board.discards.length === 0;

function answerFault(view: PlayView, move: Answer): BrokenRule | null {
  const isOwn = view.news.at(-1)?.seat === view.seat;
  if (view.task !== 'answer') return cite(view, isOwn ? 'ownDiscard' : 'tooLate');
  if (move.type === 'let-go') return null;
  if (view.discard === 'J') return cite(view, 'discardedJoker');
  if (move.type === 'mahjong') return winFault(view);
  return holdsAll(view.rack, move.tiles) ? VARIANTS[view.variant].callFault(view, move) : cite(view, 'call');
}

function exchangeFault(view: PlayView, { tile, owner }: MoveOf<'exchange'>): BrokenRule | null {
  if (view.task !== 'discard')
    return cite(view, view.task === 'draw' ? 'exchangeEarly' : 'exchangeOutOfTurn');
  const fits = view.board.exposures[owner].some((group) => mayExchange(group, tile));
  return fits && view.rack.includes(tile) ? null : cite(view, 'exchange');
}

export function playFault(view: PlayView, move: Move): BrokenRule | null {
  const { setFault } = VARIANTS[view.variant];
  const { task } = view;
  const outOfStep = (misstep: Misstep): BrokenRule =>
    isOpening(view) ? 'east-discards-first' : cite(view, misstep);
  switch (move.type) {
    case 'draw':
      return task === 'draw' ? null : outOfStep(task === 'discard' ? 'turn' : 'drawEarly');
    case 'discard':
      if (task === 'discard' && view.rack.includes(move.tile)) return null;
      return outOfStep(task === 'draw' ? 'discardEarly' : 'turn');
    case 'mahjong':
      if (task === 'answer') return answerFault(view, move);
      return task === 'discard' ? winFault(view) : cite(view, 'turn');
    case 'let-go':
    case 'call':
      return answerFault(view, move);
    case 'exchange':
      return exchangeFault(view, move);
    case 'kong':
    case 'add':
      return task === 'discard' ? setFault(view, move) : cite(view, 'turn');
    default:
      return 'after-the-charleston';
  }
}
