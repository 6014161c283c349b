// A second tap must never act on the screen that the first one brought up.
import { CONTROLS, pauseAfter, REPEATS, SECOND_PRESS_MS, swallow, type Pause } from './presses.ts';
import { raiseShield, type Area } from './tap-shield.ts';

/** How far a shaky finger may stray, in pixels. */
const STRAY = { alone: 48, inARow: 8 };

/** These are tapped one after another, so each shields little more than itself. */
const IN_A_ROW = '.tile-button, [data-in-a-row], label';
const CARRIED = 'charleston-coach:last-tap';

interface Tap {
  area: Area;
  pause: Pause;
  lowerShield: () => void;
}

/** Those whose pause may not be over. */
let recentTaps: Tap[] = [];

function areaOf(control: Element, { clientX: x, clientY: y }: MouseEvent): Area {
  const { left, top, right, bottom } = control.getBoundingClientRect();
  const stray = control.matches(IN_A_ROW) ? STRAY.inARow : STRAY.alone;
  return {
    left: Math.min(left, x - stray),
    top: Math.min(top, y - stray),
    right: Math.max(right, x + stray),
    bottom: Math.max(bottom, y + stray),
  };
}

const isInside = ({ left, top, right, bottom }: Area, { clientX: x, clientY: y }: MouseEvent): boolean =>
  x >= left && x <= right && y >= top && y <= bottom;

function guard(area: Area, pause: Pause, milliseconds = SECOND_PRESS_MS): void {
  recentTaps.push({ area, pause, lowerShield: raiseShield(area, milliseconds) });
}

/** The tap that this touch repeats, if any. A shield whose timer is running late is lowered, to let it through. */
function tapRepeatedBy(touch: PointerEvent): Tap | undefined {
  const isOver = ({ pause }: Tap): boolean => touch.timeStamp >= pause.until;
  recentTaps.filter(isOver).forEach(({ lowerShield }) => lowerShield());
  recentTaps = recentTaps.filter((tap) => !isOver(tap));
  return recentTaps.find(({ area }) => isInside(area, touch));
}

/** The screen that a link brings up is another page, which must take over the pause. Only the date is common to both. */
function carryAcrossPages(): void {
  const withStorage = (work: () => void): void => {
    try {
      work();
    } catch {
      // Without storage, each page guards only its own taps.
    }
  };
  withStorage(() => {
    const { area, until = 0 } = JSON.parse(sessionStorage.getItem(CARRIED) ?? '{}');
    sessionStorage.removeItem(CARRIED);
    const left = Math.min(until - Date.now(), SECOND_PRESS_MS);
    if (left > 0) guard(area, { until: performance.now() + left }, left);
  });
  addEventListener('pagehide', () => {
    const last = recentTaps.at(-1);
    const carried = last && { area: last.area, until: Date.now() + last.pause.until - performance.now() };
    withStorage(() => sessionStorage.setItem(CARRIED, JSON.stringify(carried ?? {})));
  });
}

export function ignoreSecondTaps(): void {
  carryAcrossPages();
  let isSecond = false;

  function onTouch(event: PointerEvent): void {
    const repeated = tapRepeatedBy(event);
    isSecond = repeated !== undefined;
    if (!repeated) return;
    event.stopImmediatePropagation();
    // A third tap is no more meant than the second.
    guard(repeated.area, pauseAfter(event));
  }

  function onClick(event: MouseEvent): void {
    // A click from the keyboard or a screen reader has no count, and no place.
    if (event.detail === 0) return;
    const control = event.target instanceof Element && event.target.closest(CONTROLS);
    if (isSecond) swallow(event);
    else if (control && !control.matches(REPEATS)) guard(areaOf(control, event), pauseAfter(event));
    isSecond = false;
  }

  document.addEventListener('pointerdown', onTouch, { capture: true });
  // The focus stays where the first tap put it.
  document.addEventListener('mousedown', (event) => isSecond && swallow(event), { capture: true });
  document.addEventListener('click', onClick, { capture: true });
}
