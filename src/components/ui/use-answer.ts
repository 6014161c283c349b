import { useEffect, useState } from 'react';
import { useRetryOnline } from './use-loaded.ts';

export interface Answered<T> {
  /** The latest answer, which may be to an earlier question. */
  answer?: T;
  isCurrent: boolean;
  /** Given once the present question has failed. */
  retry?: () => void;
}

/** Asks a question whenever it is a new function, and drops an answer that comes too late. */
export function useAnswer<T>(ask: (() => Promise<T>) | null): Answered<T> {
  const [last, setLast] = useState<{ ask?: unknown; answer?: T; hasFailed?: true }>({});
  const isDue = ask !== last.ask;
  useEffect(() => {
    if (!ask || !isDue) return;
    let isWanted = true;
    ask().then(
      (answer) => isWanted && setLast({ ask, answer }),
      () => isWanted && setLast({ ask, hasFailed: true }),
    );
    return () => void (isWanted = false);
  }, [ask, isDue]);
  const retry = !isDue && last.hasFailed ? () => setLast({}) : undefined;
  useRetryOnline(retry);
  return { answer: ask ? last.answer : undefined, isCurrent: !isDue && !retry, retry };
}
