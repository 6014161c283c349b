import type { Match } from '../card/matcher.ts';
import { bestWin, winOf } from '../card/win.ts';
import { judgeFinish } from '../classic/play.ts';
import type { Score } from '../classic/score.ts';
import { SCORINGS } from '../classic/scorings.ts';
import { nextClassicDealer, settle, type Payment } from '../classic/settlement.ts';
import { itemAt } from '../item-at.ts';
import { bySeat, otherSeats, SEATS, type Seat } from '../seats.ts';
import type { Variant } from '../variant-names.ts';
import type { OverView } from '../view.ts';
import { tilesIn } from './board.ts';
import { MODERN_TURNS, nextInTurn } from './claims.ts';
import { holdingOf, type Finish } from './holding.ts';
import { paymentsFor, type PaymentRule } from './payments.ts';

/** What a win was, and what is paid for it. */
export type Winnings = { payments: Payment[] } & ({ match: Match; rules: PaymentRule[] } | { score: Score });

function modernWinnings({ seat, card, rack, exposures, arrival }: Finish): Winnings | undefined {
  const { discarder } = arrival;
  const match = bestWin(card, rack, tilesIn(exposures));
  if (!match) return undefined;
  const owed = paymentsFor(winOf(match, discarder ? 'discard' : 'self-pick'));
  const payments = otherSeats(seat).map((from) => ({
    from,
    to: seat,
    amount: (from === discarder && owed.discarder) || owed.others,
  }));
  return { match, rules: owed.rules, payments };
}

function classicWinnings(finish: Finish): Winnings | undefined {
  const verdict = judgeFinish(finish);
  if (verdict.result !== 'win') return undefined;
  const { seat: winner, arrival } = finish;
  const win = { winner, discarder: arrival.discarder, scores: { [winner]: verdict.score.total } };
  return { score: verdict.score, payments: settle(win, SCORINGS.classic) };
}

/** Apart from variants.ts, so that only the end of a hand need load them. */
const ENDS: Record<
  Variant,
  { winningsOf(finish: Finish): Winnings | undefined; nextDealer(isDrawn: boolean): Seat }
> = {
  modern: { winningsOf: modernWinnings, nextDealer: () => nextInTurn(MODERN_TURNS, 'E') },
  classic: { winningsOf: classicWinnings, nextDealer: (isDrawn) => nextClassicDealer('E', isDrawn) },
};

export interface Outcome {
  /** Undefined after a wall game. */
  winnings?: Winnings;
  /** What each seat ends up with: less than nothing, for a seat that pays. */
  gains: Record<Seat, number>;
  nextDealer: Seat;
}

export function outcomeOf(view: OverView): Outcome {
  const { variant, win, racks } = view;
  const winner = win && holdingOf({ ...view, seat: win.seat, rack: racks[win.seat] });
  const winnings = winner ? ENDS[variant].winningsOf({ ...winner, arrival: win.arrival }) : undefined;
  const gains = bySeat(() => 0);
  for (const { from, to, amount } of winnings?.payments ?? []) {
    gains[from] -= amount;
    gains[to] += amount;
  }
  return { winnings, gains, nextDealer: ENDS[variant].nextDealer(!win) };
}

/** Nobody changes chairs: the winds move round with the deal. This is the seat now of whoever will be `next`. */
export const seatBefore = (next: Seat, nextDealer: Seat): Seat =>
  itemAt(SEATS, (SEATS.indexOf(next) + SEATS.indexOf(nextDealer)) % SEATS.length);
