import { globSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { CONTENT, RULES } from '../content.ts';

const FOLDER_ROUTES = { topics: '/rules/', classic: '/classic/', lessons: '/learn/', pages: '/' };

const pages = globSync('src/content/*/*.mdx').map((path) => {
  const [, folder, name] = /content.(\w+).(.+)\.mdx$/.exec(path);
  const route = FOLDER_ROUTES[folder] + (name === 'index' ? '' : `${name}/`);
  return { route, text: readFileSync(path, 'utf8') };
});
const placements = pages.flatMap(({ route, text }) =>
  [...text.matchAll(/<Rule id="([^"]+)"/g)].map(([, id]) => ({ id, route })),
);

describe('rule records', () => {
  const rules = Object.entries(RULES);
  const failing = (test) => rules.filter(([id, rule]) => !test(rule, id)).map(([id]) => id);

  it('each stand once, on their own page', () => {
    const placed = placements.map(({ id, route }) => `${route}#${id}`).sort();
    expect(placed).toEqual(rules.map(([id, rule]) => `${rule.page}#${id}`).sort());
  });

  it('never share an id across files', () =>
    expect(CONTENT.rulings.map(({ id }) => id).sort()).toEqual(Object.keys(RULES).sort()));

  it('have ids that work as anchors, with Classic ones marked', () => {
    expect(failing((_, id) => /^[a-z0-9]+(-[a-z0-9]+)*$/.test(id))).toEqual([]);
    expect(failing((rule, id) => (rule.game === 'classic') === /^(classic|history)-/.test(id))).toEqual([]);
  });

  it('ask a question and answer it briefly', () => {
    expect(failing((rule) => rule.question.endsWith('?') && rule.answer.length <= 220)).toEqual([]);
  });

  it('give search other ways of asking', () => {
    expect(failing((rule) => rule.asks.length >= 4)).toEqual([]);
  });

  it('link a source wherever they lean on the League or on teachers', () => {
    const needsSource = ['league', 'taught', 'disputed'];
    expect(failing((rule) => !needsSource.includes(rule.standing) || rule.sources.length > 0)).toEqual([]);
  });
});
