import { useEffect, useRef, type RefObject } from 'react';

/**
 * Moves focus to the element whenever `moment` changes, and brings its frame into view.
 * A page that has only just loaded keeps its focus and its place, unless `atOnce` says a tap led here.
 */
export function useFocusOnChange<T extends HTMLElement>(
  moment: unknown,
  atOnce = false,
): RefObject<T | null> {
  const target = useRef<T>(null);
  const last = useRef(atOnce ? Symbol() : moment);
  useEffect(() => {
    if (last.current === moment) return;
    last.current = moment;
    target.current?.focus({ preventScroll: true });
    target.current?.closest('[data-frame]')?.scrollIntoView({ block: 'nearest' });
    target.current?.scrollIntoView({ block: 'nearest' });
  }, [moment]);
  return target;
}

/** Brings the element into view whenever there is something new to show in it, and leaves the focus where it is. */
export function useScrollTo<T extends HTMLElement>(news: unknown): RefObject<T | null> {
  const target = useRef<T>(null);
  useEffect(() => {
    if (news) target.current?.scrollIntoView({ block: 'nearest' });
  }, [news]);
  return target;
}
