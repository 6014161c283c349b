// Largest paint, layout shift and tap-to-response on the main pages.
import type { Locator, Page } from '@playwright/test';
import { median, ms, touch, withPhones } from './phone.ts';

const VISITS = 5;
/** Long enough for the browser to report a tap, and for the next one not to be a double tap. */
const BETWEEN_TAPS_MS = 600;
/** The browser does not report anything quicker. */
const QUICKEST_TAP_MS = 16;

type Tap = (page: Page) => Locator;
const button =
  (name: string | RegExp): Tap =>
  (page) =>
    page.getByRole('button', { name }).first();
const tile: Tap = (page) =>
  page
    .getByRole('group', { name: 'Your rack' })
    .getByRole('button', { name: /^(?!Joker)/, pressed: false })
    .first();
const answer: Tap = (page) => page.locator('[data-choice]').first();
const fold: Tap = (page) => page.locator('summary').first();

/** One fold on an otherwise empty page: what a tap costs on this machine, whatever the site does. */
const CONTROL =
  'data:text/html,<meta name=viewport content=width=device-width><details><summary>Open</summary>Text';

const PAGES: Record<string, Tap[]> = {
  '': [],
  'history/': [fold],
  'rules/jokers/': [fold],
  'learn/meet-the-tiles/': [answer, button('Next'), answer],
  'learn/a-whole-hand/#the-first-right': [tile, tile, tile, button('Pass right'), button('Skip')],
  'search/?q=joker+in+a+pair': [],
  'counter/': [button('Next'), button('Next'), button('Next'), button('Continue'), button('Back')],
  'quiz/': [button('Start the quiz'), answer],
  'practice/?deal=bench': [button(/^Coach$/), tile, tile, tile, button(/^Pass/), button(/^Look at/)],
  [CONTROL]: [fold],
};

/** Runs in the page. Shifts are summed over the whole load, which is stricter than the standard measure. */
function watch(quickest: number): void {
  const seen = (window.seen = { paint: 0, ready: 0, shift: 0, tap: quickest, result: 0 });
  const on = (type: string, note: (entry: PerformanceEntry) => unknown): void =>
    new PerformanceObserver((list) => list.getEntries().forEach(note)).observe({
      type,
      buffered: true,
      durationThreshold: quickest,
    });
  on('largest-contentful-paint', ({ startTime }) => (seen.paint = startTime));
  // A tool's largest paint may be its placeholder, so the time until it can be used is reported too.
  new MutationObserver(() => {
    if (!seen.ready && document.querySelector('main astro-island:not([ssr]) button'))
      seen.ready = performance.now();
  }).observe(document, { childList: true, subtree: true });
  // A tap's result is finished with the frame after the page's last change.
  let tappedAt = 0;
  addEventListener('click', ({ timeStamp }) => (tappedAt = timeStamp), true);
  new MutationObserver((changes) => {
    const since = tappedAt;
    if (
      since &&
      changes.some(({ target }) => target.closest?.('main') || target.parentElement?.closest('main'))
    )
      requestAnimationFrame(() =>
        setTimeout(() => (seen.result = Math.max(seen.result, performance.now() - since))),
      );
  }).observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
  on('layout-shift', ({ value }) => (seen.shift += value));
  on('event', ({ interactionId, duration }) => interactionId && (seen.tap = Math.max(seen.tap, duration)));
}

async function visit(
  page: Page,
  path: string,
  taps: Tap[],
): Promise<Record<'paint' | 'ready' | 'shift' | 'tap' | 'result', number>> {
  await page.addInitScript(watch, QUICKEST_TAP_MS);
  await page.goto(path, { waitUntil: 'networkidle' });
  await page.waitForTimeout(BETWEEN_TAPS_MS);
  const loaded = await page.evaluate(() => window.seen);
  for (const target of taps) {
    await touch(target(page));
    await page.waitForTimeout(BETWEEN_TAPS_MS);
  }
  const { tap, result } = await page.evaluate(() => window.seen);
  return { ...loaded, tap, result };
}

await withPhones(async (onPhone) => {
  const rows = {};
  for (const [path, taps] of Object.entries(PAGES)) {
    const visits = [];
    while (visits.length < VISITS) visits.push(await onPhone((page) => visit(page, path, taps)));
    const typical = (name: string): number => median(visits.map((each) => each[name]));
    rows[path === CONTROL ? 'control' : `/${path}`] = {
      'largest paint': ms(typical('paint')),
      'tool ready': typical('ready') ? ms(typical('ready')) : '',
      'layout shift': typical('shift').toFixed(3),
      'slowest tap': taps.length > 0 ? ms(typical('tap')) : '',
      'slowest result': typical('result') ? ms(typical('result')) : '',
    };
  }
  console.log(`First visit at 390 px, slow 4G, CPU slowed 4 times. Median of ${VISITS} visits:`);
  console.table({
    ...rows,
    target: { 'largest paint': '1500 ms', 'layout shift': '0.020', 'slowest tap': '100 ms' },
  });
});
