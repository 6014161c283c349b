import { expect, test } from '@playwright/test';
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { DEFAULT_PORT } from '../../bin/serve.mjs';
import { DIST } from '../../bin/site.mjs';

const COMMAND = 'bin/charleston-coach.mjs';
const env = { ...process.env, PORT: '' };
const run = (...words) =>
  spawnSync(process.execPath, [COMMAND, ...words], { env, encoding: 'utf8', timeout: 30_000 });

let started = [];
test.afterEach(() => {
  for (const stop of started) stop();
  started = [];
});

async function addressFrom(words, settings = {}) {
  const child = spawn(process.execPath, [COMMAND, ...words], { env: { ...env, ...settings } });
  started.push(() => child.kill());
  return /http:\S+/.exec(await once(child.stdout, 'data'))[0];
}

/** A port that something else already has is just as busy. */
async function occupy(port) {
  const server = createServer().listen(port, '127.0.0.1');
  started.push(() => server.close());
  await once(server, 'listening').catch(() => {});
  return server.address()?.port;
}

test('serve answers on loopback like a static host', { tag: '@journey' }, async () => {
  const site = await addressFrom(['serve', '--port', '0']);
  expect(site).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  const page = await fetch(`${site}rules/jokers?a=1`);
  expect([page.url, page.headers.get('content-encoding')]).toEqual([`${site}rules/jokers/?a=1`, 'gzip']);
  expect(await page.text()).toBe(readFileSync(join(DIST, 'rules/jokers/index.html'), 'utf8'));
  for (const path of ['nowhere/', '_astro/', '%E0%A4%A', '%00', '..%2Fpackage.json']) {
    const missing = await fetch(site + path);
    expect(missing.status, path).toBe(404);
    expect(await missing.text()).toContain('Page not found');
  }
  expect((await fetch(site, { method: 'POST' })).status).toBe(405);
});

test('a busy default port moves to a free one', async () => {
  await occupy(DEFAULT_PORT);
  const site = await addressFrom([]);
  expect(site).not.toContain(`:${DEFAULT_PORT}/`);
  expect((await fetch(site)).status).toBe(200);
});

test('a busy chosen port is reported, and --port comes before PORT', async () => {
  const port = String(await occupy(0));
  const refused = { status: 1, stderr: `Port ${port} is in use. Choose another with --port.\n` };
  expect(run('--port', port)).toMatchObject(refused);
  expect(
    spawnSync(process.execPath, [COMMAND], { env: { ...env, PORT: port }, encoding: 'utf8' }),
  ).toMatchObject(refused);
  expect((await fetch(await addressFrom(['--port', '0'], { PORT: port }))).status).toBe(200);
});

test('copy fills a folder, and later updates it without touching other files', () => {
  const folder = test.info().outputPath('new/site');
  expect(run('copy', folder).status).toBe(0);
  expect(readdirSync(folder, { recursive: true }).sort()).toEqual(
    readdirSync(DIST, { recursive: true }).sort(),
  );
  writeFileSync(join(folder, 'CNAME'), 'club.example');
  writeFileSync(join(folder, 'sw.js'), 'an older release');
  expect(run('copy', folder).stdout).toContain('replacing');
  expect(readFileSync(join(folder, 'sw.js'))).toEqual(readFileSync(join(DIST, 'sw.js')));
  expect(readFileSync(join(folder, 'CNAME'), 'utf8')).toBe('club.example');
});

test('copy overwrites someone else’s file only with --force', () => {
  const folder = test.info().outputPath('club');
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'index.html'), 'Our club');
  expect(run('copy', folder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/index\.html.*--force/),
  });
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toBe('Our club');
  expect(existsSync(join(folder, 'sw.js'))).toBe(false);
  expect(run('copy', folder, '--force').status).toBe(0);
  expect(readFileSync(join(folder, 'index.html'), 'utf8')).toContain('Charleston Coach');
});

test('copy refuses to write into the built site through a link', () => {
  const folder = test.info().outputPath('links');
  mkdirSync(join(folder, 'holder'), { recursive: true });
  symlinkSync(DIST, join(folder, 'site'));
  symlinkSync(join(DIST, 'rules'), join(folder, 'holder/learn'));
  const before = readdirSync(DIST, { recursive: true });
  for (const target of ['site', 'site/inner', 'holder'])
    expect(run('copy', join(folder, target), '--force')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('leads inside it'),
    });
  expect(readdirSync(DIST, { recursive: true })).toEqual(before);
});

test('--help explains both commands, and each mistake gets one line', () => {
  expect(run('--help')).toMatchObject({ status: 0, stdout: expect.stringMatching(/serve[^]*copy <folder>/) });
  for (const [words, message] of [
    [['dance'], 'no command "dance"'],
    [['--prot', '80'], "Unknown option '--prot'"],
    [['--port'], 'argument missing'],
    [['--port', 'eighty'], 'must be a number'],
    [['--port', '70000'], 'must be a number'],
    [['--host', ''], 'needs an address'],
    [['serve', 'folder'], 'takes only'],
    [['copy'], 'needs one folder'],
    [['copy', 'package.json'], 'is a file'],
    [['copy', join(DIST, 'inner')], 'is the built site'],
  ]) {
    const { status, stderr } = run(...words);
    expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]]);
  }
});
