import { expect, test } from '@playwright/test';
import { existsSync, readFileSync } from 'node:fs';

test('every published page and anchor is still there', { tag: '@journey' }, () => {
  const addresses = readFileSync('test/fixtures/public-addresses.txt', 'utf8').trim().split('\n');
  const missing = addresses.filter((address) => {
    const [path, anchor] = address.split('#');
    const file = `dist${path}index.html`;
    return !existsSync(file) || (anchor && !readFileSync(file, 'utf8').includes(`id="${anchor}"`));
  });
  expect(addresses.length).toBeGreaterThan(300);
  expect(missing).toEqual([]);
});
