import { CLASSIC_TURNS, nextInTurn } from '../play/claims.ts';
import { otherSeats, type Seat } from '../seats.ts';
import type { Scoring } from './scorings.ts';

export interface Payment {
  from: Seat;
  to: Seat;
  amount: number;
}

export interface ScoredWin {
  winner: Seat;
  discarder: Seat | null;
  /** The winner's score and, where losers settle among themselves, as many of theirs as are known. */
  scores: Partial<Record<Seat, number>>;
}

export function settle({ winner, discarder, scores }: ScoredWin, scoring: Scoring): Payment[] {
  const pay = (from: Seat, to: Seat, amount: number): Payment => {
    const twice = scoring.doubled === 'east' ? from === 'E' || to === 'E' : from === discarder;
    return { from, to, amount: twice ? amount * 2 : amount };
  };
  const losers = otherSeats(winner);
  const scored = scoring.losersSettle
    ? losers.flatMap((seat) => (scores[seat] === undefined ? [] : { seat, score: scores[seat] }))
    : [];
  return [
    ...losers.map((loser) => pay(loser, winner, scores[winner] ?? 0)),
    ...scored.flatMap((from) =>
      scored
        .filter((to) => to.score > from.score)
        .map((to) => pay(from.seat, to.seat, to.score - from.score)),
    ),
  ];
}

export const nextClassicDealer = (dealer: Seat, drawn: boolean): Seat =>
  drawn ? dealer : nextInTurn(CLASSIC_TURNS, dealer);
