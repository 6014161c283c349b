/** Long enough for a tap to be drawn first. */
const AFTER_TAP_MS = 120;

/** Settles once it is worth fetching ahead: the reader has tapped or typed, or the offline copy makes fetching free. */
const inUse = new Promise((resolve) => {
  if (typeof window === 'undefined') return;
  const begin = (): unknown => setTimeout(resolve, AFTER_TAP_MS);
  if (navigator.serviceWorker?.controller) begin();
  for (const type of ['click', 'keydown']) addEventListener(type, begin, { once: true });
});

/** Only a head start. Whatever fails here is tried again, and reported, when it is needed. */
export const fetchAhead = (fetchIt: () => unknown): void => void inUse.then(fetchIt).catch(() => undefined);
