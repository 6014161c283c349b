// Hands in which one seat does as the coach says, against the practice table's opponents.
import type { Card } from '#engine/card/card.ts';
import type { Level } from '#engine/levels.ts';
import { bySeat, SEATS } from '#engine/seats.ts';
import { choiceFor, COACH } from '#players/coach.ts';
import { GENTLE, OPPONENTS } from '#players/opponents.ts';
import type { Rating } from '#players/rating.ts';
import type { Player } from '#players/strategy.ts';
import { playDeal } from './deals.ts';

export const OTHERS: Record<Level, Player> = { gentle: GENTLE, steady: OPPONENTS.modern, strong: COACH };

/** Calls `note` with each of her ratings, and whether she went on to win. Returns that too. */
export function follow(
  seed: string,
  number: number,
  { card, level }: { card: Card; level: Level },
  note: (rating: Rating, hasWon: boolean) => void,
): boolean {
  const seat = SEATS[number % SEATS.length]!;
  const ratings: Rating[] = [];
  const her: Player = (view) => {
    const { move, rating } = choiceFor(view);
    if (rating) ratings.push(rating);
    return move;
  };
  const players = bySeat((each) => (each === seat ? her : OTHERS[level]));
  const hasWon = playDeal(`${seed}-${number}`, card, players).winner === seat;
  ratings.forEach((rating) => note(rating, hasWon));
  return hasWon;
}
