import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { releaseFiles } from '#build/release-files.ts';

function folderOf(files: Record<string, string>): string {
  const folder = mkdtempSync(join(tmpdir(), 'release-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  mkdirSync(join(folder, '_astro'));
  for (const [path, text] of Object.entries(files)) writeFileSync(join(folder, path), text);
  return folder;
}

test('the offline copy requires only what the build made, and adds the small files that its pages name', () => {
  const copied = {
    _headers: '/*',
    CNAME: 'club.example',
    'google1234.html': '<img src="/unused.png">',
    'unused.png': 'a picture',
    'our club.png': 'a picture',
    'newsletter.pdf': 'x'.repeat(600_000),
  };
  const made = {
    '_astro/page.js': '',
    'index.html': '<img src="/our%20club.png"><a href="/newsletter.pdf">',
    'robots.txt': '',
  };
  const built = { ...copied, ...made };
  expect(
    releaseFiles(Object.keys(built), folderOf(built), folderOf({ ...copied, 'index.html': 'Replaced' })),
  ).toEqual({ own: ['_astro/page.js', 'index.html'], extras: ['our club.png'] });
});
