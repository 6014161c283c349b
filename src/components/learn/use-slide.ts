import { useLayoutEffect, useRef, type RefObject } from 'react';

const SLIDE = { duration: 450, easing: 'ease-out' };

/** When `order` changes, the tiles inside slide to their new places, and new ones drop in from the table. */
export function useSlide<T extends HTMLElement>(order: string): RefObject<T | null> {
  const holder = useRef<T>(null);
  const places = useRef<Map<HTMLElement, [number, number]>>(null);
  useLayoutEffect(() => {
    const before = places.current;
    const tiles = [...(holder.current?.querySelectorAll<HTMLElement>('.tile-button') ?? [])];
    places.current = new Map(tiles.map((tile) => [tile, [tile.offsetLeft, tile.offsetTop]]));
    if (!before || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    for (const [tile, [x, y]] of places.current) {
      const [fromX, fromY] = before.get(tile) ?? [x, y - 30];
      if (fromX !== x || fromY !== y)
        tile.animate(
          { translate: [`${fromX - x}px ${fromY - y}px`, '0 0'], opacity: [Number(before.has(tile)), 1] },
          SLIDE,
        );
    }
  }, [order]);
  return holder;
}
