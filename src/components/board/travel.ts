// A tile is drawn where it ends up, and is then seen to arrive there. It moves by transform, so nothing is drawn twice.
import type { Point, Side } from './geometry.ts';

/** An element says that it is one of these with `data-spot`. `latest` is where the last discard was shown. */
export type Spot = Side | 'wall' | 'rack' | 'latest';

const LEG_MS = 750;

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
  const element = scene.querySelector(`[data-spot="${spot}"]`);
  if (element) return middleOf(element);
  return spot === 'rack' ? pointOf('bottom', scene) : undefined;
}

export function arrive(element: HTMLElement, offsets: Point[], duration: number): void {
  const stops = [...offsets, [0, 0]].map(([x, y]) => ({
    transform: `translate(${x}px, ${y}px)`,
    easing: 'ease',
  }));
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) element.animate(stops, duration);
}

/** Sets off whatever in this element has a new trip to make. */
export function setOff(root: Element): void {
  const scene = root.closest('[data-frame]') ?? root;
  const due = [...root.querySelectorAll<HTMLElement>('[data-trip]')].filter(
    (each) => lastTrips.get(each) !== each.dataset.trip,
  );
  // All the measuring comes first, since a started animation would be measured too.
  const routes = due.map((element) => {
    const { trip, from = '', spot } = element.dataset;
    lastTrips.set(element, trip);
    element.getAnimations().forEach((animation) => animation instanceof CSSAnimation || animation.cancel());
    const [x, y] = middleOf(element);
    const stops = from.split(' ').map((name) => pointOf(name, scene));
    if (spot === 'latest') latest = [x, y];
    return { element, offsets: stops.flatMap((stop): Point[] => (stop ? [[stop[0] - x, stop[1] - y]] : [])) };
  });
  for (const { element, offsets } of routes)
    if (offsets.length > 0) arrive(element, offsets, LEG_MS * offsets.length);
}
