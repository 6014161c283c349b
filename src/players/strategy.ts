import { mayRelay } from '../engine/charleston/judge.ts';
import { PASS_SIZE, receiverOf } from '../engine/charleston/passes.ts';
import type { Move } from '../engine/game.ts';
import { legalMoves } from '../engine/legal-moves.ts';
import { naturals, type Tile } from '../engine/tiles.ts';
import type { CharlestonView, SeatView } from '../engine/view.ts';

/** A way of playing, as two judgments of what a seat can see. */
export interface Strategy {
  /** How many tiles she is glad to lose. */
  spare(view: SeatView): number;
  choose(view: SeatView, count: number): Tile[];
}

/** Passes whatever comes first, and never goes blind or stops. */
export const PLAIN_PLAYER: Strategy = {
  spare: () => PASS_SIZE,
  choose: ({ rack }, count) => naturals(rack).slice(0, count),
};

function charlestonMove(view: CharlestonView, strategy: Strategy): Move | undefined {
  const { seat } = view;
  const shortfall = (): number => Math.max(0, PASS_SIZE - strategy.spare(view));
  switch (view.task) {
    case 'decide':
      return { type: shortfall() > 0 ? 'stop' : 'agree', seat };
    case 'offer':
      return legalMoves(view, 'offer').at(-1 - shortfall());
    case 'look': {
      const looks = legalMoves(view, 'look');
      const unseen = looks.length > 1 ? shortfall() : 0;
      return looks.find(({ leave }) => leave.length === unseen);
    }
    case 'pass': {
      const blind = [...Array(mayRelay(view) ? shortfall() : 0).keys()];
      const tiles = strategy.choose(view, view.passSize - blind.length - view.held);
      return { type: 'pass', seat, to: receiverOf(view.pass, seat), tiles, blind };
    }
  }
}

function discardMove(view: SeatView, strategy: Strategy): Move | undefined {
  const [chosen] = strategy.choose(view, 1);
  return legalMoves(view, 'discard').find(({ tile }) => tile === chosen);
}

/** The move that a strategy makes. The table must be waiting for this seat. */
export function moveFor(view: SeatView, strategy: Strategy): Move {
  const [win] = legalMoves(view, 'mahjong');
  const move =
    win ?? (view.phase === 'charleston' ? charlestonMove(view, strategy) : discardMove(view, strategy));
  if (!move) throw new Error(`${view.seat} has no move to make.`);
  return move;
}
