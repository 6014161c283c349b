import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const DIST = fileURLToPath(new URL('../dist', import.meta.url));

/**
 * The base path of the site built in this folder, or undefined if there is none.
 * @param {string} folder
 * @returns {string | undefined}
 */
export function baseOf(folder) {
  try {
    const { name, scope } = JSON.parse(readFileSync(join(folder, 'manifest.webmanifest'), 'utf8'));
    return name === 'Charleston Coach' ? scope : undefined;
  } catch {
    return undefined;
  }
}
