import { readdirSync, readFileSync } from 'node:fs';

const FOLDER = 'test/fixtures/releases';

/** By name: what an older release `stored` and `exported`, and what was `seen` on its own screens. */
export const RELEASES = Object.fromEntries(
  readdirSync(FOLDER).map((name) => [name, JSON.parse(readFileSync(`${FOLDER}/${name}`, 'utf8'))]),
);
