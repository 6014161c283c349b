// A second tap must never act on the screen that the first one brought up. So for a moment after each tap, an unseen
// shield lies where the finger fell. It is a real element, so that anything that drives the site waits for it too.

const SECOND_TAP_MS = 400;
/** How far a shaky finger may stray, in pixels. */
const STRAY = { alone: 48, inARow: 8 };

const CONTROLS = 'a[href], button, summary, label:has([type=radio], [type=checkbox])';
/** These are tapped one after another, so each shields little more than itself. */
const IN_A_ROW = '.tile-button, [data-in-a-row], label';
/** These are tapped again on purpose, and change nothing around them. */
const REPEATS = '[data-repeats]';
const CARRIED = 'charleston-coach:last-tap';

type Area = Record<'left' | 'top' | 'right' | 'bottom', number>;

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

function shieldOver({ left, top, right, bottom }: Area): HTMLElement {
  const shield = document.createElement('div');
  shield.className = 'tap-shield';
  Object.assign(shield.style, {
    left: `${left}px`,
    top: `${top}px`,
    width: `${right - left}px`,
    height: `${bottom - top}px`,
  });
  // The focus stays where the first tap put it.
  shield.addEventListener('mousedown', (event) => event.preventDefault());
  return shield;
}

function raiseShield(area: Area, milliseconds: number): void {
  // A modal dialog lies above all else, and the tap may open or close one. So it has a shield of its own.
  const [onPage, onDialog] = [shieldOver(area), shieldOver(area)];
  const coverDialog = (): unknown =>
    onPage.isConnected && document.querySelector('dialog[open]')?.append(onDialog);
  document.body.append(onPage);
  coverDialog();
  requestAnimationFrame(coverDialog);

  let timer: ReturnType<typeof setTimeout> | undefined;
  function lowerIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => [onPage, onDialog].forEach((shield) => shield.remove()), delay);
  }
  lowerIn(milliseconds);
  // A third tap is no more meant than the second.
  for (const shield of [onPage, onDialog])
    shield.addEventListener('pointerdown', () => lowerIn(SECOND_TAP_MS));
}

/** The screen that a link brings up is another page, which must take over the shield. */
function carryAcrossPages(lastTap: () => { area: Area; until: number } | undefined): void {
  const withStorage = (work: () => void): void => {
    try {
      work();
    } catch {
      // Without storage, each page shields only its own taps.
    }
  };
  const takeOver = (): void =>
    withStorage(() => {
      const { area, until = 0 } = JSON.parse(sessionStorage.getItem(CARRIED) ?? '{}');
      sessionStorage.removeItem(CARRIED);
      if (until > Date.now()) raiseShield(area, Math.min(until - Date.now(), SECOND_TAP_MS));
    });
  takeOver();
  addEventListener('pagehide', () =>
    withStorage(() => sessionStorage.setItem(CARRIED, JSON.stringify(lastTap() ?? {}))),
  );
}

export function ignoreSecondTaps(): void {
  let lastTap: { area: Area; until: number } | undefined;
  carryAcrossPages(() => lastTap);
  document.addEventListener(
    'click',
    (event) => {
      const control = event.target instanceof Element && event.target.closest(CONTROLS);
      // A click from the keyboard or a screen reader has no count, and no place.
      if (!control || event.detail === 0 || control.matches(REPEATS)) return;
      lastTap = { area: areaOf(control, event), until: Date.now() + SECOND_TAP_MS };
      raiseShield(lastTap.area, SECOND_TAP_MS);
    },
    { capture: true },
  );
  // Enter, held down, would press whatever button the focus moves to next.
  addEventListener('keydown', (event) => event.repeat && event.key === 'Enter' && event.preventDefault(), {
    capture: true,
  });
}
