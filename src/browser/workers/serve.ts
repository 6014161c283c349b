import type { Card } from '#engine/card/card.ts';
import { openHands } from '#engine/card/tally.ts';

export type Jobs = Record<string, (card: Card, input: never) => unknown>;

/** The card comes once, and not with each job, so that the hands worked out from it are kept. */
export type Request = { card: Card } | { id: number; job: string; input: unknown };

export interface Reply {
  id: number;
  answer: unknown;
}

/** The worker's end of calls.ts. */
export function serve(jobs: Jobs): void {
  let card: Card = [];
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    if ('card' in data) openHands((card = data.card), []);
    else postMessage({ id: data.id, answer: jobs[data.job]?.(card, data.input as never) } satisfies Reply);
  });
}
