import { mkdir, writeFile } from 'node:fs/promises';
import type { AstroIntegration } from 'astro';
import { buildIndex, type IndexFiles } from './build-index.ts';
import { allEntries } from './entries.ts';
import { INDEX_FOLDER } from '../../search/entry.ts';

/** Writes the search index into the built site, and serves it from memory in development. */
export function searchIndex(): AstroIntegration {
  let root: URL;
  return {
    name: 'search-index',
    hooks: {
      'astro:config:done': ({ config }) => {
        root = config.root;
      },
      'astro:server:setup': ({ server }) => {
        let files: Promise<IndexFiles> | undefined;
        server.middlewares.use((request, response, next) => {
          const path = request.url?.split('?')[0]?.split(`/${INDEX_FOLDER}`)[1];
          if (!path) return next();
          files ??= buildIndex(allEntries(root));
          files.then((built) => {
            if (!built.has(path)) return next();
            response.setHeader(
              'Content-Type',
              path.endsWith('.js') ? 'text/javascript' : 'application/octet-stream',
            );
            response.end(built.get(path));
          }, next);
        });
      },
      'astro:build:done': async ({ dir, logger }) => {
        const entries = allEntries(root);
        for (const [path, content] of await buildIndex(entries)) {
          const file = new URL(INDEX_FOLDER + path, dir);
          await mkdir(new URL('.', file), { recursive: true });
          await writeFile(file, content);
        }
        logger.info(`${entries.length} records indexed.`);
      },
    },
  };
}
