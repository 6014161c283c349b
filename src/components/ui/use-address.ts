import { useEffect, useEffectEvent, useState } from 'react';
import { pushQuery, readQuery, replaceQuery } from '#links/paths.ts';

interface Address<T> {
  value: T;
  /** A tap or Back led here, and not the page's loading. */
  hasMoved: boolean;
  /** Goes to another screen, as a step that Back undoes. */
  go: (next: T) => void;
}

/** Holds which screen is shown in the page's address, so that a reload, Back and Forward all return to it. */
export function useAddress<T>(
  read: (query: URLSearchParams) => T,
  /** Null leaves the address as it is. */
  write: (value: T) => Record<string, string> | null,
): Address<T> {
  const [shown, setShown] = useState(() => ({ value: read(readQuery()), hasMoved: false }));

  const followAddress = useEffectEvent(() => setShown({ value: read(readQuery()), hasMoved: true }));
  useEffect(() => {
    const listener = (): void => followAddress();
    addEventListener('popstate', listener);
    return () => removeEventListener('popstate', listener);
  }, []);

  const parameters = write(shown.value);
  useEffect(() => {
    if (parameters) replaceQuery(parameters);
  });

  return {
    ...shown,
    go(value) {
      pushQuery(write(value) ?? {});
      setShown({ value, hasMoved: true });
    },
  };
}
