import { ESLint } from 'eslint';
import { globSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { ARROWS } from '../eslint.config.mjs';

const FOLDERS = globSync(['*/', 'components/*/', 'teaching/*/'], { cwd: 'src' }).filter(
  (name) => !['components', 'teaching'].includes(name),
);
const FEATURES = ARROWS.layouts;
const [, diagram] = /```mermaid(.*?)```/s.exec(readFileSync('docs/architecture.md', 'utf8'));
const foldersNamed = (name) =>
  name === 'features' ? FEATURES : FOLDERS.filter((folder) => folder.split('/').at(-1) === name);
const drawn = diagram.split('\n').flatMap((row) => {
  const chain = row
    .trim()
    .split(' --> ')
    .map((link) => link.split(' & ').flatMap(foldersNamed));
  return chain.slice(1).flatMap((ends, at) => chain[at].flatMap((from) => ends.map((to) => [from, to])));
});
const leadsTo = (from, to) => from === to || drawn.some(([a, b]) => a === from && leadsTo(b, to));

it('draws the arrows that the lint rule lists, and leaves no file outside them', () => {
  const listed = Object.entries(ARROWS).flatMap(([from, all]) => all.map((to) => [from, to]));
  expect(drawn.toSorted()).toEqual(listed.toSorted());
  expect(Object.keys(ARROWS).sort()).toEqual(FOLDERS.sort());
  expect(globSync('src/{components,teaching}/*.*')).toEqual([]);
});

it('lets a folder import just those that the drawing leads it to', async () => {
  const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId === 'import-x/no-restricted-paths' });
  const files = FOLDERS.map((folder) => globSync(`${folder}/**/*.*`, { cwd: 'src' })[0]);
  const code = files.map((file) => `import '#${file}'; void import('#${file}');`).join('\n');
  for (const from of FOLDERS) {
    const [{ messages }] = await eslint.lintText(code, { filePath: `src/${from}/probe.ts` });
    const refused = FOLDERS.filter((to) => !leadsTo(from, to));
    expect(
      messages.map(({ line }) => FOLDERS[line - 1]),
      from,
    ).toEqual(refused.flatMap((to) => [to, to]));
  }
});

it('puts every style in a cascade layer', () => {
  const unlayered = (path) => readFileSync(path, 'utf8').match(/^(?!@layer|@font-face|@page)\S.*\{$/gm) ?? [];
  expect(globSync('src/**/*.css').flatMap(unlayered)).toEqual([]);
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
