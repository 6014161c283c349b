import { execFile } from 'node:child_process';
import { cp, readFile, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { serve } from '../../bin/serve.mjs';
import { expect, test as base } from './fixtures.ts';

/** Builds a copy of the source. `folder` must be inside the project, so that it finds node_modules. */
export async function buildCopy(folder, { env = {}, edits = [], added = {} }) {
  for (const name of ['src', 'public', 'astro.config.mjs', 'package.json', 'tsconfig.json'])
    await cp(name, join(folder, name), { recursive: true });
  for (const [path, text] of Object.entries(added)) await writeFile(join(folder, path), text);
  for (const [path, old, fresh] of edits) {
    const source = await readFile(join(folder, path), 'utf8');
    expect(source.includes(old), `${path} should contain ${old}`).toBe(true);
    await writeFile(join(folder, path), source.replace(old, fresh));
  }
  await promisify(execFile)(process.execPath, [resolve('node_modules/astro/bin/astro.mjs'), 'build'], {
    cwd: folder,
    env: { ...process.env, ...env },
  });
  return join(folder, 'dist');
}

/** Adds a server that a test can really stop. Starting it again keeps its address. */
export const test = base.extend({
  serviceWorkers: 'allow',
  host: async ({ context }, use) => {
    let running;
    let port = 0;
    async function stop() {
      await new Promise((done) => (running ? running.close(done).closeAllConnections() : done()));
      running = undefined;
      // Only the offline copy may answer from here on.
      const session = await context.newCDPSession(context.pages()[0]);
      await session.send('Network.clearBrowserCache');
    }
    /** `quirk` may answer a request in the server's place, and then returns something. */
    async function start(folder, quirk = undefined) {
      if (running) await stop();
      const { url, server } = await serve(folder, { port });
      const [answer] = server.listeners('request');
      server.removeAllListeners('request');
      server.on('request', (request, response) => quirk?.(request, response) ?? answer(request, response));
      running = server;
      port = server.address().port;
      return url;
    }
    await use({ start, stop });
    running?.close().closeAllConnections();
  },
});

export const redirect = (response, to) => response.writeHead(308, { Location: to }).end();

/** What Netlify, Cloudflare Pages and GitHub Pages do between them: they keep their own files back, and drop `.html`. */
export function likeRealHosts(request, response) {
  if (/^\/(_headers|_redirects|CNAME|\.)/.test(request.url)) return response.writeHead(404).end();
  if (request.url.endsWith('.html')) return redirect(response, request.url.replace(/(index)?\.html$/, ''));
}

export async function visitOnce(page, url) {
  await page.goto(url);
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');
}

export const firstResult = (page) =>
  page.getByRole('list', { name: 'Search results' }).getByRole('listitem').first();

export const currentPass = (page) => page.getByRole('status', { name: 'Current pass' });

/** A `<use>` has a size only once the sprite has arrived. At a live table, a tile is cut from a picture instead. */
export const expectDrawn = (place) =>
  expect
    .poll(() =>
      place
        .locator('use, span[data-tile]')
        .first()
        .evaluate(async (tile) => {
          if (tile.matches('use')) return tile.getBBox().width;
          const [, src] = /url\("(.+?)"\)/.exec(getComputedStyle(tile).backgroundImage) ?? [];
          const picture = Object.assign(new Image(), { src });
          await picture.decode();
          return picture.naturalWidth;
        }),
    )
    .toBeGreaterThan(0);
