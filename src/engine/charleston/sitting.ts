import { otherSeats, SEATS, type Seat } from '../seats.ts';
import type { Game, Move } from './game.ts';
import { courtesyCount } from './passes.ts';
import { moveFor, playOn, type Strategy } from './players.ts';
import { replay } from './play.ts';
import { viewOf, type SeatView } from './view.ts';

/** One person's game against three computer players. The moves are everyone's, so they replay in any release. */
export interface Sitting {
  start: Game;
  seat: Seat;
  others: Strategy;
  moves: Move[];
  game: Game;
  /** Her last move ended a pass in which she kept no tile. */
  keptNothing: boolean;
}

/** One of her own moves, with what she could see when she made it. */
export interface Turn {
  view: SeatView;
  move: Move;
}

function letOthersPlay(sitting: Sitting): Sitting {
  const { seat, others } = sitting;
  const needsHer = (game: Game): boolean => {
    const { task, undecided } = viewOf(game, seat);
    return task !== 'wait' && (undecided || !SEATS.some((each) => viewOf(game, each).undecided));
  };
  const { game, moves } = playOn(
    sitting.game,
    Object.fromEntries(otherSeats(seat).map((other) => [other, others])),
    needsHer,
  );
  return { ...sitting, game, moves: [...sitting.moves, ...moves] };
}

/** Throws if the saved moves are not legal. */
export function openSitting(start: Game, seat: Seat, others: Strategy, saved: Move[] = []): Sitting {
  const dealtComplete =
    saved.length === 0 && start.pass === 'first-right' && others.isComplete(start.places.E.rack);
  const moves: Move[] = dealtComplete ? [{ type: 'mahjong', seat: 'E' }] : saved;
  return letOthersPlay({ start, seat, others, moves, game: replay(start, moves), keptNothing: false });
}

export function takeTurn(sitting: Sitting, move: Move): Sitting {
  const after = letOthersPlay({
    ...sitting,
    game: replay(sitting.game, [move]),
    moves: [...sitting.moves, move],
  });
  const { task, partnerOffer } = viewOf(after.game, sitting.seat);
  const keptNothing =
    move.type === 'offer'
      ? courtesyCount(move.count, partnerOffer!) === 0
      : move.type === 'pass' && task !== 'look';
  return { ...after, keptNothing };
}

const lastOwnMove = ({ moves, seat, game }: Sitting): number =>
  game.ending && 'mahjong' in game.ending && game.ending.mahjong === 'heavenly'
    ? -1
    : moves.findLastIndex((move) => move.seat === seat);

export const canTakeBack = (sitting: Sitting): boolean => lastOwnMove(sitting) >= 0;

export const takeBack = (sitting: Sitting): Sitting =>
  canTakeBack(sitting)
    ? openSitting(sitting.start, sitting.seat, sitting.others, sitting.moves.slice(0, lastOwnMove(sitting)))
    : sitting;

export function turnsOf({ start, seat, moves }: Sitting): Turn[] {
  let game = start;
  return moves.flatMap((move) => {
    const turn = move.seat === seat ? [{ view: viewOf(game, seat), move }] : [];
    game = replay(game, [move]);
    return turn;
  });
}

/** Has each player think about her next move, and throws the moves away. A strategy that remembers is then quick. */
export function thinkAhead({ game, others }: Sitting): void {
  for (const seat of SEATS) moveFor(viewOf(game, seat), others);
}
