import type { AstroIntegration } from 'astro';
import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

const EAGER_ISLAND = /<astro-island [^>]*client="load"[^>]*>/g;
const ISLAND_SCRIPT = /(?<=(?:component|renderer)-url=")[^"]+/g;
const PAGE_SCRIPT = /(?<=<script type="module" src=")[^"]+/g;
const STATIC_IMPORT = /(?<=(?:from|import)\s*"\.\/)[^"]+\.js(?=")/g;

/**
 * Names, in a page's head, all that its scripts and its `client:load` island import. Otherwise the browser finds them one
 * import at a time, and each step is a round trip.
 */
export function preloadScripts(): AstroIntegration {
  return {
    name: 'preload-scripts',
    hooks: {
      'astro:build:done': ({ dir }) => {
        const root = fileURLToPath(dir);
        for (const page of globSync('**/*.html', { cwd: root }).map((name) => join(root, name))) {
          const html = readFileSync(page, 'utf8');
          const islands = html.match(EAGER_ISLAND)?.join('') ?? '';
          const urls = new Set([...(html.match(PAGE_SCRIPT) ?? []), ...(islands.match(ISLAND_SCRIPT) ?? [])]);
          // A Set's loop also visits what is added along the way.
          for (const url of urls) {
            const code = readFileSync(join(root, '_astro', posix.basename(url)), 'utf8');
            for (const name of code.match(STATIC_IMPORT) ?? [])
              urls.add(posix.join(posix.dirname(url), name));
          }
          const links = [...urls].map((url) => `<link rel="modulepreload" href="${url}">`).join('');
          if (links) writeFileSync(page, html.replace('</head>', `${links}</head>`));
        }
      },
    },
  };
}
