import { copyFileSync, existsSync, mkdirSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve, sep } from 'node:path';
import { baseOf } from './site.mjs';

/**
 * Where a path really leads, through any links, though its last parts may not exist yet.
 * @param {string} path
 * @returns {string}
 */
function realPath(path) {
  const whole = resolve(path);
  return existsSync(whole) ? realpathSync(whole) : join(realPath(dirname(whole)), basename(whole));
}

/**
 * Deletes nothing, and replaces files only in an earlier copy of the site or with `force`.
 * @param {string} site
 * @param {string} folder
 * @param {{ force?: boolean }} options
 * @returns {{ copied: number, replaced: number }}
 */
export function copy(site, folder, { force }) {
  const files = readdirSync(site, { recursive: true }).filter((path) => statSync(join(site, path)).isFile());
  const isInSite = (path) => (realPath(path) + sep).startsWith(realPath(site) + sep);
  if (isInSite(folder) || files.some((path) => isInSite(join(folder, path))))
    throw new Error(`${folder} is the built site, or leads inside it. Choose another folder.`);
  if (existsSync(folder) && !statSync(folder).isDirectory())
    throw new Error(`${folder} is a file, not a folder.`);

  const clashes = files.filter((path) => existsSync(join(folder, path)));
  if (clashes.length > 0 && !force && !baseOf(folder)) {
    const named =
      clashes.slice(0, 3).join(', ') + (clashes.length > 3 ? ` and ${clashes.length - 3} more` : '');
    throw new Error(
      `Nothing was copied, because ${folder} already has ${named}. Choose another folder, or add --force to overwrite.`,
    );
  }

  try {
    for (const path of files) mkdirSync(dirname(join(folder, path)), { recursive: true });
    for (const path of files) copyFileSync(join(site, path), join(folder, path));
  } catch (cause) {
    throw new Error(`Could not write to ${folder}: ${cause.message}`, { cause });
  }
  return { copied: files.length, replaced: clashes.length };
}
