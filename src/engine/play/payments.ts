export interface Win {
  /** Printed beside the line on the card. */
  value: number;
  selfPicked: boolean;
  jokerless: boolean;
  singlesAndPairs: boolean;
}

export const PAYMENT_RULES = [
  'pay-discard',
  'pay-self-pick',
  'pay-jokerless',
  'pay-singles-and-pairs',
] as const;
export type PaymentRule = (typeof PAYMENT_RULES)[number];

export interface Payments {
  /** Null when nobody discarded the winning tile. */
  discarder: number | null;
  others: number;
  total: number;
  /** The rules that set the amounts, the most particular last. */
  rules: PaymentRule[];
}

/** What the three losers pay in the modern game. */
export function paymentsFor({ value, selfPicked, jokerless, singlesAndPairs }: Win): Payments {
  const base = jokerless && !singlesAndPairs ? value * 2 : value;
  const rules: PaymentRule[] = [selfPicked ? 'pay-self-pick' : 'pay-discard'];
  if (singlesAndPairs) rules.push('pay-singles-and-pairs');
  else if (jokerless) rules.push('pay-jokerless');
  return selfPicked
    ? { discarder: null, others: base * 2, total: base * 6, rules }
    : { discarder: base * 2, others: base, total: base * 4, rules };
}
