import { cluesOf, STRANGE_WORD } from '#search/clues.ts';
import { OFF_TOPIC } from '#search/entry.ts';
import { createSpeller } from '#search/spelling.ts';
import { FILLERS, OTHER_SUBJECTS, SAME_AS } from '#search/vocabulary.ts';
import { wordsOf } from '#search/words.ts';
import type { Entry } from './entries.ts';
import type { Example } from './learn.ts';

/** A record's own names count twice. So does all that is off topic, or its many rare words would be pruned. */
const linesOf = ({ id, names, phrasings }: Entry): string[] =>
  [names, names, phrasings, id === OFF_TOPIC ? phrasings : []].flat();

/**
 * Commonest first. People's names and words used only once or twice are left out, so that the examples have strange words in
 * them, as queries do.
 */
export function knownWordsOf(entries: Entry[]): string[] {
  const text = entries.flatMap(linesOf).join('\n');
  const ownWords = [
    ...entries.flatMap(({ names }) => names),
    FILLERS,
    OTHER_SUBJECTS,
    Object.values(SAME_AS),
  ];
  const always = new Set(ownWords.flat(2).flatMap(wordsOf));
  const uncapitalized = new Set(wordsOf(text.replace(/\b[A-Z][a-z]+/g, ' ')));
  return [...Map.groupBy([...wordsOf(text), ...always], (word) => word)]
    .filter(([word, uses]) => always.has(word) || (uses.length > 2 && uncapitalized.has(word)))
    .sort((a, b) => b[1].length - a[1].length)
    .map(([word]) => word);
}

export function examplesOf(entries: Entry[], known: string[]): Example[] {
  const { knows } = createSpeller(known);
  return entries.flatMap((entry, record) =>
    linesOf(entry).map((line) => ({
      record,
      clues: cluesOf(wordsOf(line).map((word) => (knows(word) ? word : STRANGE_WORD))),
    })),
  );
}
