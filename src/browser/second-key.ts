// Enter or Space, pressed twice or held down, must never act on the screen that the first press brought up.
import { CONTROLS, pauseAfter, REPEATS, swallow, type Pause } from './presses.ts';

const TOGGLES = '[type=radio], [type=checkbox]';

const isOn = ({ target }: Event, selector: string): boolean =>
  target instanceof Element && target.closest(selector) !== null;

/** Space also types and scrolls, and Enter starts a new line. A page that steps with Space prevents its default. */
const didAct = (press: KeyboardEvent): boolean =>
  press.key === 'Enter'
    ? !isOn(press, 'textarea')
    : press.key === ' ' && (press.defaultPrevented || isOn(press, `${CONTROLS}, ${TOGGLES}`));

export function ignoreSecondKeyPresses(): void {
  let last: { press: KeyboardEvent; pause: Pause } | undefined;

  function onKey(event: KeyboardEvent): void {
    // Any other key in between, such as Tab, shows that this one is meant.
    if (last?.press.key === event.key && didAct(last.press)) {
      const isTooSoon = event.timeStamp < last.pause.until && !isOn(event, REPEATS);
      if (event.repeat || isTooSoon) return swallow(event);
    }
    last = { press: event, pause: pauseAfter(event) };
  }

  /** Space presses a button only as it comes up. */
  function onClick(event: MouseEvent): void {
    last = last && event.detail === 0 ? { ...last, pause: pauseAfter(event) } : undefined;
  }

  addEventListener('keydown', onKey, { capture: true });
  addEventListener('click', onClick, { capture: true });
}
