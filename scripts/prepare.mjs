// Builds the site when npm makes a package, for `npm pack` or an install from a git URL.
// npm runs this same hook after installing a checkout's own packages, where a build is not wanted.
import { spawnSync } from 'node:child_process';

const { npm_command: command, npm_config_local_prefix: project } = process.env;

if (['pack', 'publish'].includes(command) || project !== process.cwd()) {
  // The options of the npm that called us, such as --global or --dry-run, are not meant for the build.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_config_(global|location|prefix|dry_run|json)$/.test(name),
    ),
  );
  // `npm pack` prints the package's name on standard output, so the build keeps off it.
  process.exitCode = spawnSync('npm run -s build', { shell: true, env, stdio: ['ignore', 2, 2] }).status ?? 1;
}
