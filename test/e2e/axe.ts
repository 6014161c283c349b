import { readFileSync } from 'node:fs';
import { expect } from './fixtures.ts';

const SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const WCAG = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];
/** The dark theme changes colors alone, and these are the rules that look at them. */
const COLOR_RULES = ['color-contrast', 'link-in-text-block'];

/** Checks the page as it stands, light and dark. `isStrict` adds axe's advice that goes beyond WCAG. */
export async function expectAxeClean(page, { isStrict = false } = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${SOURCE};0`);
  for (const [colorScheme, runOnly] of Object.entries({
    dark: COLOR_RULES,
    light: isStrict ? undefined : WCAG,
  })) {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(async (only) => {
      const { violations } = await window.axe.run({
        ...(only && { runOnly: only }),
        resultTypes: ['violations'],
      });
      return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    }, runOnly);
    expect(faults, colorScheme).toEqual([]);
  }
}
