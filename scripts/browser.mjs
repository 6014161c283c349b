import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** The headless shell is Chromium without its windows, and opens a page in a fraction of the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];

/** Where a program is on PATH, if it is. */
export const onPath = (name) =>
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));

/** The browser that tests drive: the CHROMIUM_PATH setting, then one on PATH, then Playwright's own. */
export async function findBrowser() {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const { chromium } = await import('@playwright/test');
  return [...NAMES.map(onPath), chromium.executablePath()].find((path) => path && existsSync(path));
}

/** Without hinting, text is as wide as it is on a phone. */
export const launchOptions = async () => ({
  executablePath: await findBrowser(),
  args: ['--font-render-hinting=none'],
});
