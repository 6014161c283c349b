import { useSyncExternalStore } from 'react';

/** As in practice.css. */
const ROOMY = '(min-width: 60em), (min-width: 40em) and (min-height: 56em)';

function onResize(listener: () => void): () => void {
  addEventListener('resize', listener);
  return () => removeEventListener('resize', listener);
}

export const useRoomy = (): boolean => useSyncExternalStore(onResize, () => matchMedia(ROOMY).matches);
