import type { AstroIntegration } from 'astro';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { posix } from 'node:path';
import { INDEX_FOLDER } from '#search/entry.ts';
import { buildIndex, type Index } from './build-index.ts';
import { allEntries } from './entries.ts';

/** Left alone, Pagefind asks for its parts one after another, and on a slow line each step is a wait. */
function headFor({ parts, edition }: Index, base: string): string {
  const links = parts.map((part) => {
    const kind = part.endsWith('.js') ? 'rel="modulepreload"' : 'rel="preload" as="fetch" crossorigin';
    return `<link ${kind} href="${posix.join(base, INDEX_FOLDER, part)}">`;
  });
  return `<meta name="search-edition" content="${edition}">${links.join('')}`;
}

/** Writes the search index into the built site, and serves it from memory in development. */
export function searchIndex(): AstroIntegration {
  let root: URL;
  let base: string;
  return {
    name: 'search-index',
    hooks: {
      'astro:config:done': ({ config }) => {
        ({ root, base } = config);
      },
      'astro:server:setup': ({ server }) => {
        let index: Promise<Index> | undefined;
        server.middlewares.use((request, response, next) => {
          const path = request.url?.split('?')[0]?.split(`/${INDEX_FOLDER}`)[1];
          if (!path) return next();
          index ??= buildIndex(allEntries(root));
          index.then(({ files }) => {
            if (!files.has(path)) return next();
            const type = path.endsWith('.js') ? 'text/javascript' : 'application/octet-stream';
            response.setHeader('Content-Type', type);
            response.end(files.get(path));
          }, next);
        });
      },
      'astro:build:done': async ({ dir, logger }) => {
        const entries = allEntries(root);
        const index = await buildIndex(entries);
        for (const [path, content] of index.files) {
          const file = new URL(INDEX_FOLDER + path, dir);
          await mkdir(new URL('.', file), { recursive: true });
          await writeFile(file, content);
        }
        const page = new URL('search/index.html', dir);
        await writeFile(page, (await readFile(page, 'utf8')).replace('</head>', `${headFor(index, base)}$&`));
        logger.info(`${entries.length} records indexed.`);
      },
    },
  };
}
