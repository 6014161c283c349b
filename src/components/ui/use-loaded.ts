import { useCallback, useEffect, useState } from 'react';

export interface Loaded<Value> {
  /** The latest value, which may have come from an earlier `load`. */
  value?: Value;
  isCurrent: boolean;
  /** Given once the present `load` has failed. It is also called when the connection returns. */
  retry?: () => void;
}

/** Runs `load` whenever it is a new function, and drops a value that comes too late. Null loads nothing. */
export function useLoaded<Value>(load: (() => Promise<Value>) | null): Loaded<Value> {
  const [last, setLast] = useState<{ load?: unknown; value?: Value; hasFailed?: true }>({});
  const isDue = load !== last.load;
  const hasFailed = !isDue && last.hasFailed;
  const retry = useCallback(() => setLast({}), []);
  useEffect(() => {
    if (!load || !isDue) return;
    let isWanted = true;
    load().then(
      (value) => isWanted && setLast({ load, value }),
      () => isWanted && setLast({ load, hasFailed: true }),
    );
    return () => void (isWanted = false);
  }, [load, isDue]);
  useEffect(() => {
    if (hasFailed) addEventListener('online', retry);
    return () => removeEventListener('online', retry);
  }, [hasFailed, retry]);
  return {
    value: load ? last.value : undefined,
    isCurrent: !isDue && !hasFailed,
    retry: hasFailed ? retry : undefined,
  };
}
