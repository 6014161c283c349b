import { ESLint } from 'eslint';
import { globSync, readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ARROWS } from '../scripts/import-arrows.mjs';

const FOLDERS = readdirSync('src').filter((name) => !name.includes('.'));
const [, diagram] = /```mermaid(.*?)```/s.exec(readFileSync('docs/architecture.md', 'utf8'));
const drawn = diagram.split('\n').flatMap((row) => {
  const chain = row.trim().split(' --> ');
  return chain.slice(1).map((to, at) => [chain[at], to]);
});
const leadsTo = (from, to) => from === to || drawn.some(([a, b]) => a === from && leadsTo(b, to));

it('draws the arrows that the lint rule lists', () => {
  const listed = Object.entries(ARROWS).flatMap(([from, all]) => all.map((to) => [from, to]));
  expect(drawn.toSorted()).toEqual(listed.toSorted());
  expect(Object.keys(ARROWS).sort()).toEqual(FOLDERS);
});

it('lets a folder import just those that the drawing leads it to', async () => {
  const eslint = new ESLint();
  for (const from of FOLDERS) {
    const code = FOLDERS.map((to) => `import '../${to}/a.ts'; void import('../${to}/b.ts');`).join('\n');
    const [{ messages }] = await eslint.lintText(code, { filePath: `src/${from}/probe.ts` });
    const refused = FOLDERS.filter((to) => !leadsTo(from, to));
    expect(
      messages.map(({ line }) => FOLDERS[line - 1]),
      from,
    ).toEqual(refused.flatMap((to) => [to, to]));
  }
});

it('keeps code out of the content', () => {
  expect(globSync('src/content/**/*.*').filter((path) => !/\.(mdx|yaml)$/.test(path))).toEqual([]);
  const hasCode = (path) => /^(import|export) /m.test(readFileSync(path, 'utf8'));
  expect(globSync('src/content/**/*.mdx').filter(hasCode)).toEqual([]);
});

// One such rule makes the browser restyle all under any :has() at every change, which doubled the time of a tap.
it('names a class or tag for whatever follows a :has()', () => {
  const FEATURELESS = /:has\([^,{]*\) (?:[^,{()]* )?(?:\*|:(?!is))[^ ]*(?:,| \{)$/gm;
  const found = globSync('src/**/*.{css,astro}').flatMap(
    (path) => readFileSync(path, 'utf8').match(FEATURELESS) ?? [],
  );
  expect(found).toEqual([]);
  expect('.steps:has(> :target) > :not(:target) {').toMatch(FEATURELESS);
});
