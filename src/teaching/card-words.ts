import type { Line } from '../engine/card/notation.ts';
import { countWord } from './words.ts';

/** The words in parentheses beside a line. */
export function lineNote({ groups, numbers }: Line): string {
  const suits = new Set(groups.flatMap(({ color }) => color ?? [])).size;
  const ranks = [...new Set(groups.flatMap(({ symbols }) => symbols.match(/[1-9]/g) ?? []))];
  const free = {
    fixed: ranks.length > 0 && 'these numbers only',
    any: ranks.length === 1 ? 'any like number' : `any ${countWord(ranks.length)} numbers in a row`,
    'same-parity': `any like ${Number(ranks[0]) % 2 ? 'odd' : 'even'} number`,
  }[numbers];
  return (
    [suits > 0 && `any ${countWord(suits)} suit${suits > 1 ? 's' : ''}`, free].filter(Boolean).join(', ') ||
    'these tiles only'
  );
}
