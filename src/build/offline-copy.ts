import type { AstroIntegration } from 'astro';
import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import typescript from 'typescript';
import { getManifest } from 'workbox-build';
import { releaseFiles } from './release-files.ts';

async function compileWorker(): Promise<string> {
  const source = await readFile(new URL('../browser/offline/worker.ts', import.meta.url), 'utf8');
  const compilerOptions = { target: typescript.ScriptTarget.ES2020, removeComments: true };
  return typescript.transpileModule(source, { compilerOptions }).outputText;
}

/** Gives the worker a way to tell this release's file from a stale one that a host is still serving. */
async function markWithRelease(
  dir: URL,
  path: string,
  release: string,
): Promise<{ path: string; integrity?: string }> {
  const file = new URL(path, dir);
  const content = await readFile(file);
  if (!path.endsWith('.html'))
    return { path, integrity: `sha256-${createHash('sha256').update(content).digest('base64')}` };
  // Some hosts rewrite HTML as they serve it, so a page carries a stamp in place of a checksum.
  const page = path.replace(/(^|\/)index\.html$/, '$1');
  await writeFile(
    file,
    String(content).replace('</head>', `<meta name="release" content="${release}:/${page}:">$&`),
  );
  return { path: page };
}

/** Writes sw.js: the service worker, with the list of files that make up this release. */
export function offlineCopy(): AstroIntegration {
  let publicDir = '';
  return {
    name: 'offline-copy',
    hooks: {
      'astro:config:done': ({ config }) => {
        publicDir = fileURLToPath(config.publicDir);
      },
      'astro:build:done': async ({ dir, logger }) => {
        const outDir = fileURLToPath(dir);
        const { manifestEntries, warnings } = await getManifest({
          globDirectory: outDir,
          globPatterns: ['**/*'],
          maximumFileSizeToCacheInBytes: Number.MAX_SAFE_INTEGER,
        });
        if (warnings.length) throw new Error(`The offline copy would be incomplete: ${warnings.join(' ')}`);
        const revisions = new Map(manifestEntries.map(({ url, revision }) => [url, revision]));
        const { own, extras } = releaseFiles([...revisions.keys()].sort(), outDir, publicDir);
        const worker = await compileWorker();
        const id = createHash('sha256')
          .update(JSON.stringify([[...own, ...extras].map((path) => [path, revisions.get(path)]), worker]))
          .digest('hex')
          .slice(0, 16);
        const files = await Promise.all(own.map((path) => markWithRelease(dir, path, id)));
        const release = { id, files, extras: extras.map((path) => encodeURI(path)) };
        await writeFile(
          new URL('sw.js', dir),
          `'use strict';\nconst RELEASE = ${JSON.stringify(release)};\n${worker}`,
        );
        logger.info(`${files.length + extras.length} files in release ${id}.`);
      },
    },
  };
}
