import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from '../../bin/site.mjs';
import { expect } from './fixtures.ts';
import { test, visitOnce } from './hosts.ts';

/** Gzipped kilobytes of a first visit on a phone, before scrolling. */
const BUDGETS = {
  '/': 50,
  '/history/': 50,
  '/rules/jokers/': 70,
  '/settle/': 50,
  '/settle/dead-hand/': 50,
  '/learn/': 60,
  '/counter/': 130,
  '/quiz/': 170,
  '/practice/': 170,
  '/practice/puzzles/': 190,
  '/my-card/': 150,
  '/rack/': 150,
  ...Object.fromEntries(
    globSync('learn/*/index.html', { cwd: DIST }).map((file) => [`/learn/${basename(dirname(file))}/`, 150]),
  ),
  '/teach/': 50,
  '/teach/homework/class-1/': 50,
  ...Object.fromEntries(
    ['tiles', 'card', 'turn', 'who-pays'].map((name) => [`/teach/handouts/${name}/`, 50]),
  ),
  '/teach/deal/': 150,
  '/teach/projector/?deal=class-2': 210,
  '/teach/worksheet/': 230,
};
const OFFLINE_BUDGET = 1500;

const fileAt = (path) => readFileSync(join(DIST, path.replace(/\/$/, '/index.html')));
const isReact = (path) => path.endsWith('.js') && fileAt(path).includes('react.transitional.element');

function expectWithin(name, paths, budget) {
  const sizes = [...paths].map((path) => [gzipSync(fileAt(path)).length / 1000, path]);
  const total = sizes.reduce((sum, [size]) => sum + size, 0);
  console.log(`${name}: ${total.toFixed(1)} of ${budget} kB`);
  expect(total, sizes.sort((a, b) => b[0] - a[0]).join('\n')).toBeLessThanOrEqual(budget);
}

/** The paths that the page asks for. The set goes on growing. */
async function firstVisit(page, path) {
  const paths = new Set();
  page.on('request', (request) => paths.add(new URL(request.url()).pathname));
  await page.goto(path, { waitUntil: 'networkidle' });
  return paths;
}

test.describe('a first visit', () => {
  test.use({ serviceWorkers: 'block' });

  for (const [path, budget] of Object.entries(BUDGETS)) {
    test(`to ${path} is at most ${budget} kB`, async ({ page }) => {
      const paths = await firstVisit(page, path);
      await expect(page.getByText('Setting the table…').and(page.locator('[client=load] *'))).toHaveCount(0);
      // A browser fetches these two for itself, out of the page's sight.
      expectWithin(path, paths.add('/icon.svg').add('/manifest.webmanifest'), budget);
    });
  }

  test('loads React only when an exercise is near the screen', async ({ page }) => {
    const paths = await firstVisit(page, '/rules/jokers/');
    expect([...paths].filter(isReact)).toEqual([]);
    await page.locator('#drill-jokers').scrollIntoViewIfNeeded();
    await expect(page.locator('#drill-jokers').getByRole('button').first()).toBeVisible();
    expect([...paths].filter(isReact)).not.toEqual([]);
  });
});

test('the offline copy is at most 1.5 MB', async ({ page }) => {
  await visitOnce(page, '/');
  const stored = await page.evaluate(async () => {
    const name = (await caches.keys()).find((each) => !each.endsWith('ledger'));
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  });
  expect(stored).toContain('/rules/jokers/');
  expectWithin('Offline copy', [...stored, '/sw.js'], OFFLINE_BUDGET);
});
