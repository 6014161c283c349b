// The engine's two heaviest jobs, in Chromium with the CPU slowed four times.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { PRACTICE_CARD } from '../test/content.ts';
import { median, ms, percentile, withPhones } from './phone.ts';

const PAGES = 5;
const JOBS = [
  { job: 'ranking', name: 'Rank the practice card', target: 16 },
  { job: 'scoring', name: 'Score an eight-joker Classic hand', target: 50 },
];

const entry = fileURLToPath(new URL('engine-work.ts', import.meta.url));
const [{ output }] = await build({
  configFile: false,
  logLevel: 'error',
  build: { write: false, lib: { entry, name: 'work', formats: ['iife'] } },
});

await withPhones(async (onPhone) => {
  const rows = {};
  for (const { job, name, target } of JOBS) {
    const runs: number[][] = [];
    while (runs.length < PAGES) {
      const times = await onPhone(async (page) => {
        await page.addScriptTag({ content: output[0].code });
        return page.evaluate(([job, card]) => window.work[job](card), [job, PRACTICE_CARD]);
      });
      runs.push(times);
    }
    const later = runs.flatMap((times) => times.slice(1));
    rows[name] = {
      'first call': ms(median(runs.map(([first]) => first))),
      'later, median': ms(median(later)),
      'later, 95th percentile': ms(percentile(later, 0.95)),
      target: `${target} ms`,
    };
  }
  console.log(`CPU slowed 4 times, over ${PAGES} fresh pages:`);
  console.table(rows);
});

const { scoring } = await import('./engine-work.ts');
console.log(
  `Eight jokers at full speed, in Node: ${ms(Math.max(...scoring()))} at worst, the first call included.`,
);
