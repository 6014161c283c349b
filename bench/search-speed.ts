import { chromium } from '@playwright/test';
import { serve } from '../bin/serve.mjs';
import { DIST } from '../bin/site.mjs';
import { findBrowser } from '../scripts/browser.mjs';

/** Runs in the page: the time from the next key press to the frame after the results change. */
function watchNextKey(): void {
  window.nextTime = new Promise((resolve) => {
    let pressed = 0;
    addEventListener('keydown', (event) => (pressed = event.timeStamp), { once: true });
    new MutationObserver((_, observer) => {
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - pressed)));
    }).observe(document.getElementById('search-count'), { childList: true });
  });
}

/** Types each question into the built site. Gives every keystroke's time in milliseconds. */
export async function timeKeystrokes(questions: string[]): Promise<number[]> {
  const { url, server } = await serve(DIST, { port: 0 });
  const browser = await chromium.launch({ executablePath: await findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
    // Warm means that one other search has run. The timed questions are new to the page.
    await page.goto(`${url}search/?q=kitty`);
    await page.getByRole('list', { name: 'Search results' }).waitFor();
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });

    const times: number[] = [];
    for (const question of questions) {
      await page.getByRole('searchbox').clear();
      for (const key of question) {
        await page.evaluate(watchNextKey);
        await page.keyboard.type(key);
        times.push(await page.evaluate(() => window.nextTime));
      }
    }
    return times;
  } finally {
    await browser.close();
    server.close();
  }
}
