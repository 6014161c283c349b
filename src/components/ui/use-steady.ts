import { useLayoutEffect, useRef, type RefObject } from 'react';

/**
 * Keeps whatever lies under this element from moving on the screen when `moment` changes what is in it. It never
 * shrinks, and when it grows the page scrolls by as much.
 */
export function useSteady<T extends HTMLElement>(moment: unknown): RefObject<T | null> {
  const target = useRef<T>(null);
  const last = useRef<{ width: number; height: number }>(null);
  useLayoutEffect(() => {
    const element = target.current;
    if (!element) return;
    // A height from before the device was turned means nothing now.
    const before = last.current?.width === element.offsetWidth ? last.current : null;
    if (!before) element.style.minHeight = '';
    const { height } = element.getBoundingClientRect();
    element.style.minHeight = `${height}px`;
    if (before && height > before.height) scrollBy(0, height - before.height);
    last.current = { width: element.offsetWidth, height };
    const onResize = (): void => {
      if (element.offsetWidth !== last.current?.width) element.style.minHeight = '';
    };
    addEventListener('resize', onResize);
    return () => removeEventListener('resize', onResize);
  }, [moment]);
  return target;
}
