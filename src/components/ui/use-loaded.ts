import { useEffect, useState } from 'react';

export interface Loaded<T> {
  /** Undefined while it loads. */
  value?: T;
  /** Given once loading has failed. */
  retry?: () => void;
}

/** Calls `retry`, if there is one, as soon as the connection is back. */
export function useRetryOnline(retry: (() => void) | undefined): void {
  useEffect(() => {
    if (!retry) return;
    addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [retry]);
}

/** Something that is fetched only when it is wanted. `load` must be the same function on every render. */
export function useLoaded<T>(load: () => Promise<T>, isWanted = true): Loaded<T> {
  const [{ value, hasFailed }, setLoading] = useState<{ value?: T; hasFailed?: true }>({});
  const isDue = isWanted && value === undefined && !hasFailed;
  useEffect(() => {
    if (isDue)
      load().then(
        (loaded) => setLoading({ value: loaded }),
        () => setLoading({ hasFailed: true }),
      );
  }, [load, isDue]);
  const retry = hasFailed && (() => setLoading({}));
  useRetryOnline(retry);
  return { value, retry };
}
