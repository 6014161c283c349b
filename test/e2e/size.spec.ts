import { globSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { DIST } from '../../bin/site.mjs';
import { expect } from './fixtures.ts';
import { test, visitOnce } from './hosts.ts';

/** Gzipped kilobytes of a first visit on a phone, before scrolling. They are there to catch an accident. */
const READING_PAGE = 60;
const RULE_PAGE = 90;
const LESSON_OR_TOOL = 200;
const TEACHING_TOOL = 260;
const OFFLINE_BUDGET = 2000;

const each = (paths, budget) => paths.map((path) => [path, budget]);
const LESSONS = globSync('learn/*/index.html', { cwd: DIST }).map(
  (file) => `/learn/${basename(dirname(file))}/`,
);
const HANDOUTS = ['tiles', 'card', 'turn', 'who-pays'].map((name) => `/teach/handouts/${name}/`);
const BUDGETS = Object.fromEntries([
  ...each(['/', '/history/', '/settle/', '/settle/dead-hand/', '/learn/'], READING_PAGE),
  ...each(['/teach/', '/teach/homework/class-1/', ...HANDOUTS], READING_PAGE),
  ...each(['/rules/jokers/'], RULE_PAGE),
  ...each(['/counter/', '/quiz/', '/practice/', '/practice/puzzles/', '/my-card/', '/rack/'], LESSON_OR_TOOL),
  ...each(['/teach/deal/', ...LESSONS], LESSON_OR_TOOL),
  ...each(['/teach/projector/?deal=class-2', '/teach/worksheet/'], TEACHING_TOOL),
]);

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

test('the offline copy is within its budget', async ({ page }) => {
  await visitOnce(page, '/');
  const stored = await page.evaluate(async () => {
    const name = (await caches.keys()).find((each) => !each.endsWith('ledger'));
    return (await (await caches.open(name)).keys()).map(({ url }) => new URL(url).pathname);
  });
  expect(stored).toContain('/rules/jokers/');
  expectWithin('Offline copy', [...stored, '/sw.js'], OFFLINE_BUDGET);
});
