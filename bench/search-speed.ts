import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import sirv from 'sirv';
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

/** Types each question into the built site. Gives every keystroke's time in milliseconds, fastest first. */
export async function timeKeystrokes(questions: string[]): Promise<number[]> {
  const server = createServer(sirv(fileURLToPath(new URL('../dist', import.meta.url))));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const browser = await chromium.launch({ executablePath: await findBrowser() });
  try {
    const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
    // Warm means that one other search has run. The timed questions are new to the page.
    await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/search/?q=kitty`);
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
    return times.sort((a, b) => a - b);
  } finally {
    await browser.close();
    server.close();
  }
}
