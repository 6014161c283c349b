// The engine's heaviest jobs, in Chromium with the CPU slowed four times.
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { handsOf } from '#engine/card/hands.ts';
import { readLine } from '#engine/card/typed/line.ts';
import { CARD_LINES, PRACTICE_CARD } from '../test/content.ts';
import { median, ms, percentile, withPhones } from './phone.ts';

const PAGES = 5;
const EVERY_KIND = CARD_LINES.map(({ row }) => readLine(row).line);
const LARGE_CARD = [...PRACTICE_CARD, ...EVERY_KIND, ...EVERY_KIND, ...PRACTICE_CARD.slice(0, 25)];
const handsIn = (card): string => `${card.flatMap(handsOf).length} hands`;
const JOBS = [
  {
    job: 'ranking',
    name: `Rank the practice card, ${handsIn(PRACTICE_CARD)}`,
    card: PRACTICE_CARD,
    target: 16,
  },
  { job: 'ranking', name: `Rank a card of ${handsIn(LARGE_CARD)}`, card: LARGE_CARD, target: 16 },
  {
    job: 'rankingMidGame',
    name: 'The same, with an exposure and 39 tiles seen',
    card: LARGE_CARD,
    target: 16,
  },
  { job: 'advising', name: 'Advise on every choice in three hands', card: PRACTICE_CARD, target: 150 },
  { job: 'advising', name: 'The same, on the large card', card: LARGE_CARD, target: 150 },
  { job: 'remarking', name: 'Grade a pass or discard picked by chance', card: PRACTICE_CARD, target: 150 },
  { job: 'findingPuzzles', name: 'Find a puzzle, of each theme in turn', card: PRACTICE_CARD },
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
  for (const { job, name, card, target } of JOBS) {
    const runs: number[][] = [];
    while (runs.length < PAGES) {
      const times = await onPhone(async (page) => {
        await page.addScriptTag({ content: output[0].code });
        return page.evaluate(
          ([job, json]) => window.work[job](JSON.parse(json)),
          [job, JSON.stringify(card ?? [])],
        );
      });
      runs.push(times);
    }
    const later = runs.flatMap((times) => times.slice(1));
    rows[name] = {
      'first call': ms(median(runs.map(([first]) => first))),
      'later, median': ms(median(later)),
      'later, 95th percentile': ms(percentile(later, 0.95)),
      target: target ? `${target} ms` : '',
    };
  }
  console.log(`CPU slowed 4 times, over ${PAGES} fresh pages:`);
  console.table(rows);
});

const { scoring } = await import('./engine-work.ts');
console.log(
  `Eight jokers at full speed, in Node: ${ms(Math.max(...scoring()))} at worst, the first call included.`,
);
