import type { Card } from '#engine/card/card.ts';
import { openHands } from '#engine/card/tally.ts';

export type Jobs = Record<string, (input: never, card: Card) => unknown>;

/** The card comes once, and not with each job, so that the hands worked out from it are kept. */
export type Request = { card: Card } | { id: number; question: string };

export interface Reply {
  id: number;
  answer: unknown;
}

/** The worker's end of calls.ts. */
export function serve(jobs: Jobs): void {
  let card: Card = [];
  addEventListener('message', ({ data }: MessageEvent<Request>) => {
    if ('card' in data) return void openHands((card = data.card), []);
    const { job, input } = JSON.parse(data.question, (key, value) => (key === 'card' ? card : value));
    postMessage({ id: data.id, answer: jobs[job]?.(input as never, card) } satisfies Reply);
  });
}
