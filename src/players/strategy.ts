import { mayRelay } from '#engine/charleston/pass-judge.ts';
import { PASS_SIZE, receiverOf } from '#engine/charleston/passes.ts';
import type { Move, MoveOf } from '#engine/game.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import type { Holding } from '#engine/play/holding.ts';
import { naturals, without, type Tile } from '#engine/tiles.ts';
import type { CharlestonView, PlayView, SeatView } from '#engine/view.ts';

/** A move that a player may make, but never has to. */
export type Chance = MoveOf<'call' | 'exchange' | 'kong' | 'add'>;

/** A way of playing, as judgments of what a seat can see. */
export interface Strategy {
  /** How many tiles the player is glad to lose. */
  spare(view: SeatView): number;
  choose(view: SeatView, count: number): Tile[];
  /** Which of these legal moves to make, if any. Left out, none is made. */
  take?(view: PlayView, chances: Chance[]): Chance | undefined;
}

/** Passes whatever comes first, and never goes blind, stops or calls. */
export const PLAIN_PLAYER: Strategy = {
  spare: () => PASS_SIZE,
  choose: ({ rack }, count) => naturals(rack).slice(0, count),
};

/** The first of those that score highest. */
export function bestBy<T>(items: readonly T[], scoreOf: (item: T) => number): T | undefined {
  const scores = items.map(scoreOf);
  return items[scores.indexOf(Math.max(...scores))];
}

/** Gives up tiles one at a time. `pick` chooses each from what is left. */
export function giveUp(holding: Holding, count: number, pick: (left: Holding) => Tile | undefined): Tile[] {
  const tile = count > 0 && pick(holding);
  return tile ? [tile, ...giveUp({ ...holding, rack: without(holding.rack, [tile]) }, count - 1, pick)] : [];
}

/** A pass with so many blind tiles, and those from the rack still to choose. */
export const passWith = ({ seat, pass }: CharlestonView, unseen: number): MoveOf<'pass'> => ({
  type: 'pass',
  seat,
  to: receiverOf(pass, seat),
  tiles: [],
  blind: [...Array(unseen).keys()],
});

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
      const unseen = mayRelay(view) ? shortfall() : 0;
      return { ...passWith(view, unseen), tiles: strategy.choose(view, view.passSize - unseen - view.held) };
    }
  }
}

function playMove(view: PlayView, strategy: Strategy): Move {
  const { seat, task } = view;
  const taken = (...types: Chance['type'][]): Chance | undefined => {
    const chances = types.flatMap((type) => legalMoves(view, type));
    return chances.length > 0 ? strategy.take?.(view, chances) : undefined;
  };
  if (task === 'draw') return { type: 'draw', seat };
  if (task === 'answer') return taken('call') ?? { type: 'let-go', seat };
  const declared = taken('exchange') ?? taken('kong', 'add');
  // A rack of nothing but jokers leaves no choice.
  return declared ?? { type: 'discard', seat, tile: strategy.choose(view, 1)[0] ?? 'J' };
}

/** Some players weigh whole moves, and need no strategy. */
export type Player = Strategy | ((view: CharlestonView | PlayView) => Move);

/** The move that a player makes. The table must be waiting for this seat. */
export function moveFor(view: SeatView, player: Player): Move {
  if (view.phase === 'over' || view.task === 'wait') throw new Error(`${view.seat} has no move to make.`);
  if (typeof player === 'function') return player(view);
  const [win] = legalMoves(view, 'mahjong');
  const move = win ?? (view.phase === 'charleston' ? charlestonMove(view, player) : playMove(view, player));
  if (!move) throw new Error(`${view.seat} found no legal way to ${view.task}.`);
  return move;
}
