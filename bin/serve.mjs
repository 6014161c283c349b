import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import compression from '@polka/compression';
import sirv from 'sirv';
import { baseOf } from './site.mjs';

// Not Astro's port, or this site's offline copy would hide the development server's pages.
export const DEFAULT_PORT = 8152;

/**
 * Answers as a static host would.
 * @param {string} folder
 * @param {string} base
 * @returns {import('node:http').RequestListener}
 */
function staticHost(folder, base) {
  const gzip = compression({ threshold: 0, level: 6 });
  // `dev` looks at the disk on each request, so a rebuild is served without a restart.
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      if (path.startsWith('/_astro/')) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
      if (path.endsWith('tiles.svg')) response.setHeader('Cache-Control', 'max-age=600');
    },
  });

  return (request, response) => {
    const [, path, query] = /^([^?]*)(.*)$/.exec(request.url);
    const inSite = path.slice(base.length - 1);
    const redirect = (to) => response.writeHead(302, { Location: to + query }).end();
    async function notFound() {
      const page = await readFile(join(folder, '404.html')).catch(() => 'Not found');
      response.writeHead(404, { 'Content-Type': 'text/html;charset=utf-8' }).end(page);
    }

    if (!['GET', 'HEAD'].includes(request.method))
      return response.writeHead(405, { Allow: 'GET, HEAD' }).end();
    if (path !== base && (path === '/' || `${path}/` === base)) return redirect(base);
    gzip(request, response, () => {
      if (!path.startsWith(base)) return notFound();
      if (/^(\/[\w-]+)+$/.test(inSite) && existsSync(join(folder, inSite, 'index.html')))
        return redirect(`${path}/`);
      request.url = inSite;
      // No file here is big enough to want in parts, and a part cannot be gzipped.
      delete request.headers.range;
      files(request, response, notFound);
    });
  };
}

/**
 * With no port given, takes the default one, or a free one if that is busy.
 * @param {string} folder
 * @param {{ host?: string, port?: number }} where
 * @returns {Promise<{ url: string, server: import('node:http').Server }>}
 */
export async function serve(folder, { host = '127.0.0.1', port }) {
  const base = baseOf(folder);
  const server = createServer(staticHost(folder, base));
  try {
    await once(server.listen(port ?? DEFAULT_PORT, host), 'listening');
  } catch (cause) {
    if (cause.code === 'EADDRINUSE' && port === undefined) return serve(folder, { host, port: 0 });
    const advice = {
      EADDRINUSE: `Port ${port} is in use. Choose another with --port.`,
      EACCES: `This account may not use port ${port ?? DEFAULT_PORT}. Choose another with --port.`,
    }[cause.code];
    throw new Error(
      advice ?? `Cannot serve on "${host}" (${cause.code}). Give --host an address of this computer.`,
      { cause },
    );
  }
  return { url: `http://${host.includes(':') ? `[${host}]` : host}:${server.address().port}${base}`, server };
}
