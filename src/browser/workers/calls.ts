import type { Card } from '#engine/card/card.ts';
import type { Jobs, Reply, Request } from './serve.ts';

export interface Caller<Some extends Jobs> {
  ask: <Job extends keyof Some & string>(
    job: Job,
    card: Card,
    input: Parameters<Some[Job]>[1],
  ) => Promise<ReturnType<Some[Job]>>;
}

/** How long a worker may leave a question unanswered before it counts as lost. */
const FIRST_PATIENCE_SECONDS = 15;

/** The page's end of a worker, which is started when it is first wanted. */
export function callerOf<Some extends Jobs>(start: () => Worker): Caller<Some> {
  let running: { worker: Worker; card?: Card } | undefined;
  let asked = 0;
  const waiting = new Map<number, { resolve: (answer: never) => void; reject: (error: Error) => void }>();

  let patience = FIRST_PATIENCE_SECONDS;
  let watch: ReturnType<typeof setInterval> | undefined;

  /** The next request starts another worker. */
  function giveUp(): void {
    clearInterval(watch);
    running?.worker.terminate();
    running = undefined;
    waiting.forEach(({ reject }) => reject(new Error('The worker did not answer.')));
    waiting.clear();
  }

  /** Seconds are counted one by one, so that the time a phone spends asleep is not held against the worker. */
  function watchForSilence(): void {
    clearInterval(watch);
    if (waiting.size === 0) return;
    let seconds = 0;
    watch = setInterval(() => {
      if (++seconds < patience) return;
      // A slow phone or line may only need longer.
      patience *= 2;
      giveUp();
    }, 1000);
  }

  function started(): Worker {
    const worker = start();
    worker.onmessage = ({ data: { id, answer } }: MessageEvent<Reply>) => {
      waiting.get(id)?.resolve(answer as never);
      waiting.delete(id);
      watchForSilence();
    };
    worker.onerror = giveUp;
    return worker;
  }

  function prepare(card: Card): Worker {
    running ??= { worker: started() };
    if (running.card !== card) running.worker.postMessage({ card } satisfies Request);
    running.card = card;
    return running.worker;
  }

  return {
    ask: (job, card, input) =>
      new Promise((resolve, reject) => {
        waiting.set(++asked, { resolve, reject });
        if (waiting.size === 1) watchForSilence();
        prepare(card).postMessage({ id: asked, job, input } satisfies Request);
      }),
  };
}

/** A view as it is sent: the worker has the card already. */
export const withoutCard = <View extends { card: Card }>(view: View): View => ({ ...view, card: [] });
