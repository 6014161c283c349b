// Builds the site when npm makes a package, for `npm pack` or an install from a git URL.
// npm runs this same hook after installing a checkout's own packages, where a build is not wanted.
import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const { npm_command: command, npm_config_local_prefix: project, npm_package_name: name } = process.env;
const here = process.cwd();
const isGitInstall = basename(here).startsWith('git-clone');

/**
 * `npm install -g git+…` links its temporary clone into place, unpacks through the link, then deletes the clone.
 * The link also displaces our dependencies, which is why package.json bundles them.
 */
function undoLinkToClone() {
  const modules = process.platform === 'win32' ? 'node_modules' : 'lib/node_modules';
  const installed = join(process.env.npm_config_global_prefix, modules, name);
  if (!existsSync(installed) || realpathSync(installed) !== here) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

// A git install runs this hook twice: first from an npm of its own, which sets this variable, then to pack.
const isFirstOfTwo = isGitInstall && process.env._PACOTE_NO_PREPARE_;

if (!isFirstOfTwo && (['pack', 'publish'].includes(command) || project !== here)) {
  if (isGitInstall) undoLinkToClone();
  // The options of the npm that called us, such as --global or --dry-run, are not meant for the build.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([setting]) => !/^npm_config_(global|location|prefix|dry_run|json)$/.test(setting),
    ),
  );
  // `npm pack` prints the package's name on standard output, so the build keeps off it.
  process.exitCode = spawnSync('npm run -s build', { shell: true, env, stdio: ['ignore', 2, 2] }).status ?? 1;
}
