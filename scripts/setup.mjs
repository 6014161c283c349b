// Installs what is missing: packages, a Node new enough for Astro and, with --chromium or --webkit, that browser.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { findBrowser, onPath } from './browser.mjs';

const NODE_MAJOR = 24;
const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' }).status === 0;
const apt = (names) => onPath('apt-get') && run(`apt-get update -qq && apt-get install -qqy ${names}`);
const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function fail(message) {
  console.error(message);
  process.exit(1);
}

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  if (!run('npm ci --include=dev --ignore-scripts --loglevel=error')) fail('Could not install the packages.');
}

// npm puts node_modules/.bin first on PATH, so every script then runs on the linked Node.
// PATH is asked afresh, because `npm ci` may just have removed the link that started this script.
if (parseInt(spawnSync('node', ['-p', 'process.versions.node']).stdout) < NODE_MAJOR) {
  const node = resolve('.node/bin/node');
  if (!existsSync(node) && onPath('micromamba'))
    run(`micromamba create -qy -p ./.node -c conda-forge nodejs=${NODE_MAJOR}`);
  if (!existsSync(node)) fail(`Install Node ${NODE_MAJOR} or newer (https://nodejs.org), then try again.`);
  rmSync('node_modules/.bin/node', { force: true });
  symlinkSync(node, 'node_modules/.bin/node');
}

if (process.argv.includes('--chromium') && !(await findBrowser())) {
  if (process.getuid?.() === 0) apt('chromium-headless-shell');
  if (!(await findBrowser()) && !run('npx playwright install chromium'))
    fail('Install Chromium or Chrome, or set CHROMIUM_PATH to one, then try again.');
}

if (process.argv.includes('--webkit') && !['WebKitWebDriver', 'xvfb-run', 'xauth'].every(onPath)) {
  const names = 'webkit2gtk-driver xvfb xauth';
  if (!apt(names)) fail(`Install these Debian or Ubuntu packages, then try again: ${names}`);
}
