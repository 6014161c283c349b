// A device's clock can be wrong, and is later put right. No saved time may do harm once it is.

/** Two honest clocks differ by less than this. */
const SLACK_MS = 60 * 60 * 1000;

/** One clock or the other was wrong, so such a time says nothing about order. */
export const isAhead = (at: number, now: number): boolean => at > now + SLACK_MS;

/** The time for something that follows what happened `at`. */
export const timeAfter = (at: number, now: number): number =>
  isAhead(at, now) ? now : Math.max(now, at + 1);

/** For sorting. What is dated in the future counts as the oldest. */
export const newestFirst =
  (now: number) =>
  (a: { at: number }, b: { at: number }): number =>
    Number(isAhead(a.at, now)) - Number(isAhead(b.at, now)) || b.at - a.at;
