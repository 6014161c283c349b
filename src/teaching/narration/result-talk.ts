// What the table says when a hand ends.
import type { Mahjong } from '#engine/game.ts';
import type { Outcome, Winnings } from '#engine/play/outcome.ts';
import { PAYMENT_RULES } from '#engine/play/payments.ts';
import { otherSeats, type Seat } from '#engine/seats.ts';
import type { OverView } from '#engine/view.ts';
import type { RuleId } from '#teaching/rulings/record.ts';
import { outbidWords, withArticle } from './play-talk.ts';
import { listed, playerName, whose } from './words.ts';

export const RESULT_RULES = [
  ...PAYMENT_RULES,
  'joker-exchange-win',
  'heavenly-hand',
  'earthly-hand',
  'wall-game',
  'classic-payment',
  'classic-draw',
] as const satisfies RuleId[];

function howWords({ arrival: { by, tile, discarder } }: Mahjong, you: Seat): string {
  const name = withArticle(tile ?? 'J');
  if (discarder) return `on ${whose(discarder, you)} discard, ${name}`;
  if (by === 'exchange') return 'by a joker exchange';
  if (by === 'deal') return 'on the deal, with no Charleston';
  if (by === 'charleston') return 'before the first discard';
  return `by drawing ${name}${by === 'replacement' ? ' as a replacement' : ''}`;
}

export interface ResultWords {
  headline: string;
  story: string;
  /** What it means for the player's score, and who pays that. */
  money: string;
  payers: string;
}

/** "Lily pays 50. Rose and Iris pay 25." */
function payerWords({ seat: you }: OverView, { gains }: Outcome): string {
  const payers = otherSeats(you).filter((seat) => gains[seat] < 0);
  const amounts = [...new Set(payers.map((seat) => -gains[seat]))].sort((a, b) => b - a);
  return amounts
    .map((amount) => {
      const names = payers.filter((seat) => gains[seat] === -amount).map((seat) => playerName(seat, you));
      return `${listed(names)} ${names.length > 1 ? `pay ${amount} each` : `pays ${amount}`}.`;
    })
    .join(' ');
}

export function resultWords(view: OverView, outcome: Outcome): ResultWords {
  const { variant, win, seat } = view;
  const payers = payerWords(view, outcome);
  if (!win) {
    const headline = variant === 'classic' ? 'A draw, or goulash' : 'Wall game';
    return { headline, story: 'The wall ran out with no winner.', money: 'Nobody pays', payers };
  }
  const [name, gain] = [playerName(win.seat, seat), outcome.gains[seat]];
  return {
    headline: win.seat === seat ? 'Mahjong!' : `${name} has Mahjong`,
    story: `${name} won ${howWords(win, seat)}. ${outbidWords(win.outbid, win.seat, 'win', seat)}`.trim(),
    money: win.seat === seat ? `You collect ${gain}` : `You pay ${-gain}`,
    payers,
  };
}

/** Why one loser pays what they do. */
export function paymentWords(winnings: Winnings, { arrival }: Mahjong, payer: Seat): string {
  const threwIt = payer === arrival.discarder && 'doubled for throwing the winning tile';
  if ('score' in winnings)
    return [`The hand scores ${winnings.score.total}`, threwIt].filter(Boolean).join(', ');
  const { match, rules } = winnings;
  const jokerless = rules.includes('pay-jokerless') && 'doubled for no jokers';
  const how = rules.includes('pay-self-pick') ? 'doubled for a self-pick' : threwIt;
  return [`The line is worth ${match.line.value}`, jokerless, how].filter(Boolean).join(', ');
}

const ALSO: Partial<Record<Mahjong['arrival']['by'], RuleId>> = {
  exchange: 'joker-exchange-win',
  deal: 'heavenly-hand',
  charleston: 'earthly-hand',
};

export function rulesBehind({ variant, win }: OverView, { winnings }: Outcome): RuleId[] {
  if (!win || !winnings) return [variant === 'classic' ? 'classic-draw' : 'wall-game'];
  return 'score' in winnings ? ['classic-payment'] : [ALSO[win.arrival.by] ?? [], winnings.rules].flat();
}

export const nextDealWords = ({ seat }: OverView, { nextDealer }: Outcome): string =>
  nextDealer === 'E'
    ? `${playerName('E', seat)} will deal again.`
    : `The deal moves to ${nextDealer === seat ? 'you' : playerName(nextDealer, seat)}, and the dealer is always East, so every wind changes.`;
