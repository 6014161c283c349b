import { useSyncExternalStore } from 'react';

/** As in table-frame.css. */
const ROOMY = '(min-width: 60em) and (min-height: 30.01em)';

let query: MediaQueryList | undefined;
const roomy = (): MediaQueryList => (query ??= matchMedia(ROOMY));

function onChange(listener: () => void): () => void {
  roomy().addEventListener('change', listener);
  return () => roomy().removeEventListener('change', listener);
}

/** Whether the card has room to stand beside the table. */
export const useRoomy = (): boolean => useSyncExternalStore(onChange, () => roomy().matches);
