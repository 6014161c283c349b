#!/usr/bin/env node
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { copy } from './copy.mjs';
import { DEFAULT_PORT, serve } from './serve.mjs';
import { baseOf, DIST } from './site.mjs';

const HELP = `Charleston Coach: learn the Charleston of American Mahjong, and look up the rules.

  charleston-coach [serve]        Serve the site and print its address
      --port <number>             Default: PORT, or else ${DEFAULT_PORT} or a free port
      --host <address>            Default: 127.0.0.1, this computer only. 0.0.0.0 is your whole network

  charleston-coach copy <folder>  Copy the site to a folder, for any static host
      --force                     Overwrite files that are not from an earlier copy

  charleston-coach --help, --version`;

const OPTIONS = {
  port: { type: 'string', short: 'p' },
  host: { type: 'string' },
  force: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
};

const misuse = (problem) => new Error(`${problem} See charleston-coach --help.`);

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch ({ message }) {
    // The rest of Node's message is about passing arguments after "--".
    throw misuse(`${message.split(/\.\s/)[0]}.`);
  }
}

function parsePort(text) {
  if (text === undefined) return undefined;
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new Error(`The port must be a number from 0 to 65535, not "${text}".`);
}

async function serveCommand(words, { port, host, force }) {
  if (words.length > 0 || force) throw misuse('serve takes only --port and --host.');
  // Node would take an empty host to mean every network.
  if (host === '') throw misuse('--host needs an address.');
  const { url } = await serve(DIST, { host, port: parsePort(port ?? (process.env.PORT || undefined)) });
  console.log(`Charleston Coach is at ${url}\nPress Ctrl+C to stop.`);
}

function copyCommand([folder, ...extra], { port, host, force }) {
  if (!folder || extra.length > 0) throw misuse('copy needs one folder.');
  if (port ?? host) throw misuse('copy takes only --force.');
  const { copied, replaced } = copy(DIST, folder, { force });
  console.log(`Copied ${copied} files to ${folder}${replaced ? `, replacing ${replaced}` : ''}.`);
  console.log(
    `Host them at the path ${baseOf(DIST)} of your address. For another path, build with BASE_PATH set.`,
  );
}

async function main() {
  const { values, positionals } = readArguments();
  const [name = 'serve', ...words] = positionals;
  if (values.help || name === 'help') return console.log(HELP);
  if (values.version)
    return console.log(JSON.parse(readFileSync(new URL('../package.json', import.meta.url))).version);
  if (name !== 'serve' && name !== 'copy') throw misuse(`There is no command "${name}".`);
  if (!baseOf(DIST))
    throw new Error('The site has not been built. Run "npm run build" in its source folder.');
  await (name === 'serve' ? serveCommand : copyCommand)(words, values);
}

main().catch(({ message }) => {
  console.error(message);
  process.exitCode = 1;
});
