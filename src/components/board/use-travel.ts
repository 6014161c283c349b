import { useLayoutEffect, useRef, type RefObject } from 'react';
import type { Point } from './geometry.ts';
import { arrive, setOff } from './travel.ts';

const SLIDE_MS = 400;

/** Sets off an element's travellers after each drawing. When `order` changes, its buttons slide to their new places. */
export function useTravel<T extends HTMLElement>(order?: string): RefObject<T | null> {
  const holder = useRef<T>(null);
  const places = useRef(new Map<HTMLElement, Point>());
  useLayoutEffect(() => void (holder.current && setOff(holder.current)));
  useLayoutEffect(() => {
    const before = places.current;
    const buttons = order ? [...(holder.current?.querySelectorAll('button') ?? [])] : [];
    places.current = new Map(buttons.map((button) => [button, [button.offsetLeft, button.offsetTop]]));
    for (const [button, [x, y]] of places.current) {
      const [wasX, wasY] = before.get(button) ?? [x, y];
      if (wasX !== x || wasY !== y) arrive(button, [[wasX - x, wasY - y]], SLIDE_MS);
    }
  }, [order]);
  return holder;
}
