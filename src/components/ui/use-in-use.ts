import { useEffect, useState } from 'react';

/** Long enough for her tap to be drawn first. */
const AFTER_TAP_MS = 120;

/** Whether to fetch ahead: she has tapped or typed on this page, or the offline copy makes fetching free. */
export function useInUse(): boolean {
  const [isInUse, setInUse] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    const begin = (): unknown => setTimeout(() => setInUse(true), AFTER_TAP_MS);
    if (navigator.serviceWorker?.controller) begin();
    for (const type of ['click', 'keydown'])
      addEventListener(type, begin, { once: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return isInUse;
}
