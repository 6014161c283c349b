// A tile is drawn where it ends up, and is then seen to arrive there. It moves by transform, so nothing is drawn twice.
import { useLayoutEffect, useRef, type RefObject } from 'react';
import type { Point, Side } from './geometry.ts';

/** An element says that it is one of these with `data-spot`. `latest` is where the last discard was shown. */
export type Spot = Side | 'wall' | 'rack' | 'latest';

const LEG_MS = 750;
const SLIDE_MS = 400;

/** The attributes of an element that travels by way of these spots, whenever `trip` is new to it. */
export const travels = (trip: string | number, ...from: Spot[]): Record<string, string> => ({
  'data-trip': String(trip),
  'data-from': from.join(' '),
});

const lastTrips = new WeakMap<Element, string | undefined>();
let latest: Point | undefined;

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2 + scrollX, y + height / 2 + scrollY];
}

function pointOf(spot: string, scene: Element): Point | undefined {
  if (spot === 'latest') return latest;
  const element = scene.querySelector(`[data-spot=${spot}]`);
  if (element) return middleOf(element);
  return spot === 'rack' ? pointOf('bottom', scene) : undefined;
}

function arrive(element: HTMLElement, offsets: Point[], duration: number): void {
  const stops = [...offsets, [0, 0]].map(([x, y]) => ({
    transform: `translate(${x}px, ${y}px)`,
    easing: 'ease',
  }));
  element.animate(stops, duration);
}

/**
 * Sets off the travellers inside an element after each drawing. Given an `order`, its other children slide to their
 * new places whenever that changes.
 */
export function useTravel<T extends HTMLElement>(order?: string): RefObject<T | null> {
  const holder = useRef<T>(null);
  const before = useRef<{ order?: string; places: Map<Element, Point> }>({ places: new Map() });
  useLayoutEffect(() => {
    const root = holder.current;
    if (!root || matchMedia('(prefers-reduced-motion: reduce)').matches) return;
    const scene = root.closest('[data-frame]') ?? root;
    // All the measuring comes first, since a started animation would be measured too.
    const starts: (() => void)[] = [];
    for (const element of root.querySelectorAll<HTMLElement>('[data-trip]')) {
      const { trip, from = '', spot } = element.dataset;
      if (lastTrips.get(element) === trip) continue;
      lastTrips.set(element, trip);
      element.getAnimations().forEach((animation) => animation instanceof CSSAnimation || animation.cancel());
      const [x, y] = middleOf(element);
      const stops = from.split(' ').map((name) => pointOf(name, scene));
      const offsets = stops.flatMap((stop): Point[] => (stop ? [[stop[0] - x, stop[1] - y]] : []));
      if (offsets.length > 0) starts.push(() => arrive(element, offsets, LEG_MS * offsets.length));
      if (spot === 'latest') latest = [x, y];
    }
    if (order !== before.current.order) {
      const children = [...root.querySelectorAll<HTMLElement>(':scope > button')];
      const places = new Map(
        children.map((each): [HTMLElement, Point] => [each, [each.offsetLeft, each.offsetTop]]),
      );
      for (const [child, [x, y]] of places) {
        const [wasX, wasY] = before.current.places.get(child) ?? [x, y];
        if (wasX !== x || wasY !== y) starts.push(() => arrive(child, [[wasX - x, wasY - y]], SLIDE_MS));
      }
      before.current = { order, places };
    }
    starts.forEach((start) => start());
  });
  return holder;
}
