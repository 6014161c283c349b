// What the table says when a hand ends.
import type { Mahjong } from '#engine/game.ts';
import type { Outcome, Winnings } from '#engine/play/outcome.ts';
import { PAYMENT_RULES } from '#engine/play/payments.ts';
import { SEAT_NAMES, type Seat } from '#engine/seats.ts';
import type { OverView } from '#engine/view.ts';
import type { RuleId } from '#teaching/rulings/record.ts';
import { nameOf, outbidWords, withArticle } from './play-talk.ts';
import { whose } from './words.ts';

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

export function resultWords(view: OverView, { gains }: Outcome): { headline: string; story: string } {
  const { variant, win, seat } = view;
  if (!win)
    return {
      headline: variant === 'classic' ? 'A draw, or goulash.' : 'Wall game.',
      story: 'The wall ran out with no winner, so nobody pays.',
    };
  const isYours = win.seat === seat;
  const sentences = [
    `${isYours ? 'You' : 'She'} won ${howWords(win, seat)}.`,
    outbidWords(win.outbid, win.seat, 'win', seat),
    isYours ? `You collect ${gains[seat]}.` : `You pay ${-gains[seat]}.`,
  ];
  return {
    headline: isYours ? 'Mahjong! You win.' : `${SEAT_NAMES[win.seat]} has Mahjong.`,
    story: sentences.filter(Boolean).join(' '),
  };
}

/** The sum behind one loser's payment. */
export function paymentWords(winnings: Winnings, { arrival }: Mahjong, payer: Seat, you: Seat): string {
  const threwIt = payer === arrival.discarder && `× 2 as ${payer === you ? 'you' : 'she'} threw the tile`;
  if ('score' in winnings)
    return [`The score of ${winnings.score.total}`, threwIt].filter(Boolean).join(', ');
  const { match, rules } = winnings;
  const jokerless = rules.includes('pay-jokerless') && '× 2 for no jokers';
  const how = rules.includes('pay-self-pick') ? '× 2 for a self-pick' : threwIt;
  return [`The line’s ${match.line.value}`, jokerless, how].filter(Boolean).join(', ');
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
    ? `${nameOf('E', seat)} will deal again.`
    : `The deal moves to ${nextDealer === seat ? 'you' : SEAT_NAMES[nextDealer]}, and the dealer is always East, so every wind changes.`;
