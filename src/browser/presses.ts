// What counts as a press, by a finger or a key, and for how long another is taken for a slip of the hand.

export const SECOND_PRESS_MS = 400;
/** The longest that a press waits for the screen to be drawn. */
const SLOWEST_FRAME_MS = 2000;

export const CONTROLS = 'a[href], button, summary, label:has([type=radio], [type=checkbox])';
/** These are pressed again on purpose, and change nothing around them. */
export const REPEATS = '[data-repeats]';

/** A press made before `until` is a second press. It is on the clock of events' own timestamps. */
export interface Pause {
  until: number;
}

/**
 * A busy phone handles an event long after it was made, so only timestamps can say how far apart two were. The pause
 * also lasts until the screen is next drawn, since no earlier press can be meant for that screen.
 */
export function pauseAfter({ timeStamp }: Event): Pause {
  const pause = { until: timeStamp + SLOWEST_FRAME_MS };
  requestAnimationFrame(() => (pause.until = Math.max(timeStamp + SECOND_PRESS_MS, performance.now())));
  return pause;
}

export function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}
