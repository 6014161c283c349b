// From the lift of a finger to the finished result, for every tap of each journey. `-- --only TEXT` lists the taps.
import type { Page } from '@playwright/test';
import { parseArgs } from 'node:util';
import { JOURNEYS } from './journeys.ts';
import { median, ms, percentile, touch, withPhones } from './phone.ts';

const TARGET_MS = 100;
const { only = '', visits } = parseArgs({
  options: { only: { type: 'string' }, visits: { type: 'string', default: '3' } },
}).values;

/** Runs in the page. `window.finished()` gives the last tap's time, once nothing is awaited and the page is still. */
function watch(): void {
  // Shorter than the quickest pause before another player's move, which is not the tap's doing.
  const STILL_MS = 420;
  const AWAITED = '[data-busy], [aria-busy=true], main [client=load] .waiting';
  let [liftedAt, changedAt, took] = [0, 0, 0];
  addEventListener(
    'pointerup',
    ({ timeStamp }) => ([liftedAt, changedAt, took] = [timeStamp, timeStamp, 0]),
    true,
  );
  new MutationObserver((changes) => {
    const isShield = ({ addedNodes, removedNodes }): boolean =>
      [...addedNodes, ...removedNodes].some((node) => node.className === 'tap-shield');
    if (changes.every((change) => isShield(change) || document.head.contains(change.target))) return;
    changedAt = performance.now();
    requestAnimationFrame(() =>
      scheduler.postTask(() => (took = Math.max(took, performance.now() - liftedAt)), {
        priority: 'user-blocking',
      }),
    );
  }).observe(document, { childList: true, subtree: true, characterData: true, attributes: true });
  // The browser's own figure runs on until the first frame is on the glass.
  new PerformanceObserver((list) => {
    for (const { name, duration } of list.getEntries()) if (name === 'click') took = Math.max(took, duration);
  }).observe({ type: 'event', durationThreshold: 16 });

  window.finished = async () => {
    const giveUpAt = performance.now() + 10_000;
    const isAwaited = (): boolean =>
      [...document.querySelectorAll(AWAITED)].some((part) => part.checkVisibility());
    do
      await new Promise((resolve) =>
        setTimeout(resolve, Math.max(50, changedAt + STILL_MS - performance.now())),
      );
    while ((performance.now() - changedAt < STILL_MS || isAwaited()) && performance.now() < giveUpAt);
    if (isAwaited()) throw new Error('The tap had no result.');
    return took;
  };
}

interface Timed {
  name: string;
  time: number;
}

async function timeTaps(page: Page, journey: (typeof JOURNEYS)[string]): Promise<Timed[]> {
  const taps: Timed[] = [];
  await page.addInitScript(watch);
  await journey(page, async (control) => {
    const name = await control.evaluate(
      ({ ariaLabel, textContent }) => ariaLabel ?? textContent.slice(0, 30),
    );
    await touch(control);
    taps.push({ name, time: await page.evaluate(() => window.finished()) });
  });
  return taps;
}

function summary(taps: Timed[]): Record<string, string | number> {
  const times = taps.map(({ time }) => time);
  const [slowest] = taps.toSorted((a, b) => b.time - a.time);
  return {
    taps: taps.length,
    median: ms(median(times)),
    '95th': ms(percentile(times, 0.95)),
    'over target': times.filter((time) => time > TARGET_MS).length,
    slowest: `${ms(slowest.time)}: ${slowest.name}`,
  };
}

await withPhones(async (onPhone) => {
  const timed: Record<string, Timed[]> = {};
  for (const [name, journey] of Object.entries(JOURNEYS).filter(([each]) => each.match(only))) {
    timed[name] = [];
    for (let visit = 0; visit < Number(visits); visit++) {
      const taps = await onPhone((page) => timeTaps(page, journey), { isStored: true });
      if (only) console.log(taps.map((tap) => `${tap.name} ${tap.time.toFixed(0)}`).join(' | '));
      timed[name].push(...taps);
    }
  }
  const all = Object.entries(timed).flatMap(([name, taps]) => (name === 'Control' ? [] : taps));
  console.log(
    `At 390 px with the CPU slowed 4 times, ${visits} visits each. Target: ${TARGET_MS} ms at the 95th.`,
  );
  const rows = Object.entries({ ...timed, ...(all.length > 0 && { 'All but the control': all }) });
  console.table(Object.fromEntries(rows.map(([name, taps]) => [name, summary(taps)])));
  const at = (share: number, taps: Timed[] = []): number | null =>
    taps.length > 0
      ? Math.round(
          percentile(
            taps.map(({ time }) => time),
            share,
          ),
        )
      : null;
  console.log(JSON.stringify({ median: at(0.5, all), p95: at(0.95, all), control: at(0.95, timed.Control) }));
});
