import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';

/** True only while the page is laid out for paper, so that the other racks are in the markup at no other time. */
export function usePrinting(): boolean {
  const [isPrinting, setPrinting] = useState(() => matchMedia('print').matches);
  useEffect(() => {
    const listening = new AbortController();
    // The browser takes its picture as soon as its event has been heard.
    const set = (value: boolean): void => flushSync(() => setPrinting(value));
    addEventListener('beforeprint', () => set(true), listening);
    addEventListener('afterprint', () => set(false), listening);
    // A print preview may change the medium with no such event.
    matchMedia('print').addEventListener('change', ({ matches }) => set(matches), listening);
    return () => listening.abort();
  }, []);
  return isPrinting;
}
