export const MAX_VALUE = 999;

/** A hand's value in cents, typed as the card prints it or as money: 25, X25, 25¢, .25 or $0.25. */
export function parseValue(typed: string): number | null {
  const [, dollarSign, whole = '', fraction] =
    /^\s*[xc]?\s*(\$)?\s*(\d{0,3})(?:\.(\d{1,2})?)?\s*(?:¢|c|cents?|points?|pts)?\s*$/i.exec(
      typed.normalize('NFKC'),
    ) ?? [];
  const isDollars = dollarSign !== undefined || fraction !== undefined;
  const cents = isDollars ? Number(whole) * 100 + Number((fraction ?? '').padEnd(2, '0')) : Number(whole);
  return cents >= 1 && cents <= MAX_VALUE ? cents : null;
}
