import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { parseCard, type Card } from '#engine/card/card.ts';
import { addRows } from '#engine/card/typed/card.ts';

/** Reads a card as /my-card/ exports it, or a .yaml file in the form of the practice card. It throws on any bad line. */
export function cardIn(path: string | URL): Card {
  const text = readFileSync(path, 'utf8');
  if (/\.ya?ml$/i.test(String(path)))
    return parseCard(Object.entries(parse(text)).map(([id, line]) => ({ id, ...line })));
  const read = addRows([], text);
  if (typeof read === 'string') throw new Error(`${path}: ${read}`);
  if (read.faults.length > 0)
    throw new Error(read.faults.map(({ row, message }) => `${path}, row ${row}: ${message}`).join('\n'));
  return parseCard(read.lines.map((line, at) => ({ ...line, id: `line-${at + 1}` })));
}
