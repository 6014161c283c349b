// The coach lists the moves worth weighing, and makes the one that rates highest.
import type { CardLine } from '#engine/card/card.ts';
import { bestWin } from '#engine/card/win.ts';
import { mayRelay } from '#engine/charleston/pass-judge.ts';
import { PASS_SIZE } from '#engine/charleston/passes.ts';
import type { Move, MoveOf } from '#engine/game.ts';
import { itemAt } from '#engine/item-at.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { slipIn } from '#engine/play/slips.ts';
import { countOf, sortTiles } from '#engine/tiles.ts';
import type { AnswerView, CharlestonView, SeatView } from '#engine/view.ts';
import { playingPosition } from './odds/position.ts';
import { spareIn } from './odds/prospects.ts';
import { bestGivings, byMerit, raterFor, type LiveView, type Rating } from './rating.ts';
import { passWith } from './strategy.ts';

/** How many tiles a move obliges the player to give up, now or next. */
function tilesOwed(view: LiveView, move: Move): number {
  if (move.type === 'offer') return move.count;
  if (move.type === 'agree') return PASS_SIZE;
  if (move.type === 'pass' && view.phase === 'charleston')
    return view.passSize - view.held - move.blind.length;
  return ['discard', 'call', 'exchange'].includes(move.type) ? 1 : 0;
}

/** The move, with the best tiles filled in. Undefined if the rack has too few to give. */
function atItsBest(view: LiveView, move: Move, pinned?: CardLine): Rating | undefined {
  const [rating] = bestGivings(raterFor(view, move, pinned), tilesOwed(view, move));
  if (rating && move.type === 'pass') return { ...rating, move: { ...move, tiles: sortTiles(rating.gives) } };
  if (!rating || move.type !== 'discard') return rating;
  // A joker that is kept could only stand in for the tile thrown, and nobody may call a joker.
  if (view.rack.includes('J') && spareIn(rating).length === 0)
    return rate(view, { ...move, tile: 'J' }, pinned);
  return { ...rating, move: { ...move, tile: itemAt(rating.gives, 0) } };
}

/** Rates a move just as it was made. */
export function rate(view: LiveView, move: Move, pinned?: CardLine): Rating {
  const rater = raterFor(view, move, pinned);
  if (move.type === 'pass') return rater(move.tiles);
  if (move.type === 'discard') return rater([move.tile]);
  return bestGivings(rater, tilesOwed(view, move))[0] ?? rater([]);
}

/** Rates the rack as it stands, before any choice. */
export function currentRating(view: LiveView, pinned?: CardLine): Rating {
  const { seat } = view;
  if (view.phase === 'charleston') return raterFor(view, passWith(view, 0), pinned)([]);
  if (view.task === 'discard') return raterFor(view, { type: 'discard', seat, tile: 'J' }, pinned)([]);
  return raterFor(view, plainMove(view), pinned)([]);
}

/** As the strategy page teaches, it goes blind, stops or offers fewer only if its best hand cannot spare three. */
function charlestonMoves(view: CharlestonView, pinned?: CardLine): Move[] {
  const shortfall = (): number => Math.max(0, PASS_SIZE - spareIn(currentRating(view, pinned)).length);
  switch (view.task) {
    case 'decide':
      return [...legalMoves(view, 'agree'), ...(shortfall() > 0 ? legalMoves(view, 'stop') : [])];
    case 'offer':
      return legalMoves(view, 'offer')
        .slice(PASS_SIZE - shortfall())
        .slice(0, 1);
    case 'pass':
      return [...Array(mayRelay(view) ? shortfall() + 1 : 1).keys()].map((unseen) => passWith(view, unseen));
    default:
      return [];
  }
}

/** For each size of group that a hand in reach could expose, the call that spends fewest jokers. */
function callsWorthWeighing(view: AnswerView, calls: MoveOf<'call'>[], { outlook }: Rating): Move[] {
  const isWanted = ({ tiles }: MoveOf<'call'>): boolean =>
    outlook.hands.some(
      ({ line, groups }) =>
        !line.concealed &&
        groups.some((group) => group[0] === view.discard && group.length === tiles.length + 1),
    );
  const thriftiestLast = calls.toSorted((a, b) => countOf(b.tiles, 'J') - countOf(a.tiles, 'J'));
  return [...new Map(thriftiestLast.map((call) => [call.tiles.length, call])).values()].filter(isWanted);
}

/** The best move of each kind, best first. None when there is nothing to weigh. A win is not among them. */
export function optionsFor(view: LiveView, pinned?: CardLine): Rating[] {
  const { seat } = view;
  const rated = (moves: Move[]): Rating[] => moves.flatMap((move) => atItsBest(view, move, pinned) ?? []);
  if (view.phase === 'charleston') return rated(charlestonMoves(view, pinned)).sort(byMerit);
  if (view.task === 'discard')
    return rated([{ type: 'discard', seat, tile: 'J' }, ...legalMoves(view, 'exchange')]).sort(byMerit);
  const calls = legalMoves(view, 'call');
  if (view.task !== 'answer' || calls.length === 0) return [];
  const letGo = currentRating(view, pinned);
  const sound = rated(callsWorthWeighing(view, calls, letGo)).filter(
    ({ move, merit }) => merit <= letGo.merit || !slipIn(view, move),
  );
  return [letGo, ...sound].sort(byMerit);
}

/** With nothing to weigh: draw, let the tile go, or look at all that arrived, which can still be passed on. */
function plainMove(view: SeatView): Move {
  const { seat, task } = view;
  if (task === 'look') return { type: 'look', seat, leave: [] };
  return { type: task === 'draw' ? 'draw' : 'let-go', seat };
}

/** Whether the player's hand is complete after a call or an exchange. */
export function completes(view: LiveView, move: Move): boolean {
  if (view.phase !== 'play' || (move.type !== 'call' && move.type !== 'exchange')) return false;
  const { card, rack, exposed } = playingPosition(view, move);
  return Boolean(bestWin(card, rack, exposed));
}

/** The coach's move. There is no rating for a win, or where there was nothing to weigh. */
export function choiceFor(view: LiveView, pinned?: CardLine): { move: Move; rating?: Rating } {
  const win =
    legalMoves(view, 'mahjong')[0] ?? legalMoves(view, 'exchange').find((move) => completes(view, move));
  if (win) return { move: win };
  const [rating] = optionsFor(view, pinned);
  return { move: rating?.move ?? plainMove(view), rating };
}

export const COACH = (view: LiveView): Move => choiceFor(view).move;
