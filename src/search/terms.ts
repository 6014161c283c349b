import { FILLERS, list, SAME_AS } from './vocabulary.ts';
import { stem, wordsOf } from './words.ts';

const stemsOf = (text: string): string[] => wordsOf(text).map(stem);

const REPLACEMENTS = new Map(
  Object.entries(SAME_AS).flatMap(([term, phrases]) =>
    list(phrases).map((phrase) => [stemsOf(phrase).join(' '), stemsOf(term)] as const),
  ),
);
const LONGEST_PHRASE = Math.max(...[...REPLACEMENTS.keys()].map((phrase) => phrase.split(' ').length));
const FILLER_WORDS = new Set(FILLERS);

/** A rule about 111, 123 or 25 holds for any group, run or hand value. */
function generalize(term: string): string {
  if (/^(3[05]|4[05]|60|75)$/.test(term)) return '25';
  if (/^0{3,}$/.test(term)) return '0';
  if (/^(\d)\1{2,}$/.test(term)) return '111';
  if (term.length > 2 && '123456789'.includes(term)) return '123';
  return term;
}

/** What search matches on. Records and queries both come through here, so they meet in the same terms. */
export function termsOf(text: string): string[] {
  const words = wordsOf(text);
  const stems = words.map(stem);
  const terms: string[] = [];
  for (let at = 0; at < words.length;) {
    let length = Math.min(LONGEST_PHRASE, words.length - at);
    const phrase = (): string => stems.slice(at, at + length).join(' ');
    while (length > 1 && !REPLACEMENTS.has(phrase())) length--;
    if (length > 1 || !FILLER_WORDS.has(words[at] ?? '')) {
      terms.push(...(REPLACEMENTS.get(phrase()) ?? [generalize(phrase())]));
    }
    at += length;
  }
  return terms;
}
