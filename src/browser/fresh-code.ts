import { keepEntryNote, readEntryNote } from '#links/history.ts';

const WORDS = 'bam crak dot soap east south west north flower joker dragon plum orchid rack wall bird'.split(
  ' ',
);

/** A new deal or round code that is easy to say aloud. */
export function freshCode(): string {
  const [word = 0, number = 0] = crypto.getRandomValues(new Uint32Array(2));
  return `${WORDS[word % WORDS.length]}-${1000 + (number % 9000)}`;
}

/** A fresh code that stays the same through a reload or Back, though nothing is saved yet. */
export function codeForThisVisit(): string {
  const code = readEntryNote<string>('code') ?? freshCode();
  if (code !== readEntryNote('code')) keepEntryNote('code', code);
  return code;
}
