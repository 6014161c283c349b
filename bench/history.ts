// Opens the quiz with ten years of weekly answers saved, and with one week's to compare.
import type { Page } from '@playwright/test';
import { seeded } from '#engine/random.ts';
import { makeFile } from '#storage/format.ts';
import { STORAGE_KEY } from '#storage/key.ts';
import type { ValueOf } from '#storage/records.ts';
import { makeBank } from '#teaching/questions/bank.ts';
import { makeCatalog } from '#teaching/questions/catalog.ts';
import { CONTENT, PRACTICE_CARD } from '../test/content.ts';
import { median, ms, withPhones } from './phone.ts';

const VISITS = 5;
const WEEK_MS = 7 * 86_400_000;
const ANSWERS_A_WEEK = 30;
const RULES = Object.keys(makeCatalog(makeBank(CONTENT.questions), PRACTICE_CARD).typesByRule);

/** One answer in five is wrong. */
function historyOf(weeks: number): string {
  const random = seeded('history');
  const answers: Record<string, ValueOf<'answers'>> = {};
  for (let week = weeks; week > 0; week--) {
    for (const [at, rule] of random.shuffle(RULES).slice(0, ANSWERS_A_WEEK).entries()) {
      answers[rule] ??= { right: [], wrong: [] };
      answers[rule][at % 5 ? 'right' : 'wrong'].push(Date.now() - week * WEEK_MS + at * 20_000);
    }
  }
  return makeFile(Object.entries(answers).map(([id, value]) => ({ kind: 'answers', id, at: 1, value })));
}

/** Runs in the page: notes when each of these buttons can first be tapped. */
function watchButtons(names: string[]): void {
  window.readyAt = {};
  new MutationObserver(() => {
    for (const { textContent } of document.querySelectorAll('button:enabled'))
      if (names.includes(textContent)) window.readyAt[textContent] ??= performance.now();
  }).observe(document, { subtree: true, childList: true, attributes: true });
}

const BUTTONS = ['Start the quiz', 'Start a review'];

/** Someone with a history has the files already, and the first load stores the records, so the second counts. */
async function openQuiz(page: Page, saved: string): Promise<Record<string, number>> {
  await page.goto('robots.txt');
  await page.evaluate(([key, text]) => localStorage.setItem(key, text), [STORAGE_KEY, saved]);
  await page.addInitScript(watchButtons, BUTTONS);
  for (let load = 0; load < 2; load++) {
    await page.goto('quiz/');
    await page.waitForFunction((names) => names.every((name) => window.readyAt[name]), BUTTONS);
  }
  return page.evaluate(() => window.readyAt);
}

await withPhones(async (onPhone) => {
  const rows = {};
  for (const [name, weeks] of Object.entries({ 'One week': 1, 'Ten years': 520 })) {
    const saved = historyOf(weeks);
    const visits = [];
    while (visits.length < VISITS) visits.push(await onPhone((page) => openQuiz(page, saved)));
    rows[name] = { answers: weeks * ANSWERS_A_WEEK, saved: `${Math.round(saved.length / 1000)} kB` };
    for (const button of BUTTONS) rows[name][button] = ms(median(visits.map((each) => each[button])));
  }
  console.log(
    `A return to /quiz/ until each button is ready, slow 4G, CPU slowed 4 times. Median of ${VISITS}:`,
  );
  console.table(rows);
});
