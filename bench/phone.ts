import { chromium, type Browser, type Locator, type Page } from '@playwright/test';
import { serve } from '../bin/serve.mjs';
import { DIST } from '../bin/site.mjs';
import { launchOptions } from '../scripts/browser.mjs';
import { visitOnce } from '../test/e2e/hosts.ts';

/** Lighthouse's slow 4G: 150 ms a request, 1.6 Mbit/s down and 750 kbit/s up. */
const SLOW_4G = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 93_750 };

/** With `isStored` it is a later visit, which the offline copy answers. */
export type OnPhone = <Result>(
  visit: (page: Page) => Promise<Result>,
  line?: { isStored: boolean },
) => Promise<Result>;

/** The value that this share of the values does not exceed. */
export const percentile = (values: number[], share: number): number =>
  values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];

export const median = (values: number[]): number => percentile(values, 0.5);

export const ms = (time: number): string => `${time.toFixed(time < 20 ? 1 : 0)} ms`;

async function newPhone(browser: Browser, baseURL: string, isStored: boolean): Promise<Page> {
  const page = await browser.newPage({
    baseURL,
    viewport: { width: 390, height: 844 },
    isMobile: true,
    hasTouch: true,
    serviceWorkers: isStored ? 'allow' : 'block',
  });
  if (isStored) await visitOnce(page, baseURL);
  page.setDefaultTimeout(20_000);
  const session = await page.context().newCDPSession(page);
  if (!isStored) {
    await session.send('Network.enable');
    await session.send('Network.emulateNetworkConditions', SLOW_4G);
  }
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  return page;
}

/** Serves the built site. Each `onPhone` is a first visit, on slow 4G with the CPU slowed four times. */
export async function withPhones(measure: (onPhone: OnPhone) => Promise<void>): Promise<void> {
  const { url, server } = await serve(DIST, { port: 0 });
  const browser = await chromium.launch(await launchOptions());
  try {
    await measure(async (visit, line) => {
      const page = await newPhone(browser, url, line?.isStored ?? false);
      return visit(page).finally(() => page.close());
    });
  } finally {
    await browser.close();
    server.close();
  }
}

/** About how long a fingertip rests on the glass. */
const PRESS_MS = 60;
const SETTLE_MS = 200;

/** A touch with nothing else going on. Playwright's own tap runs its checks inside the page, within the timed span. */
export async function touch(target: Locator): Promise<void> {
  const page = target.page();
  const session = await page.context().newCDPSession(page);
  await target.tap({ trial: true });
  const { x, y, width, height } = await target.boundingBox();
  await page.waitForTimeout(SETTLE_MS);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
  await page.waitForTimeout(PRESS_MS);
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}
