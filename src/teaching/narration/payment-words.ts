import type { Payments } from '#engine/play/payments.ts';

/** Who pays what, as one or two clauses that start in lower case. */
export function whoPays({ discarder, others, otherCount }: Payments): string[] {
  if (discarder === null) return [`${otherCount === 3 ? 'all three' : 'both other players'} pay ${others}`];
  if (others === 0) return [`the player who misnamed it pays ${discarder}`, 'nobody else pays'];
  const rest = otherCount === 2 ? `two pay ${others} each` : `player pays ${others}`;
  return [`the discarder pays ${discarder}`, `the other ${rest}`];
}
