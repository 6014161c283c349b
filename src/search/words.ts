const EMOJI = /[0-9#*]\uFE0F?\u20E3|\p{Extended_Pictographic}/gu;
const APOSTROPHES = /['‘’ʼ`´]/g;

/** The plain words of a text: no case, accents, apostrophes, punctuation or emoji. */
export function wordsOf(text: string): string[] {
  const plain = text.replace(EMOJI, ' ').replace(APOSTROPHES, '').normalize('NFKD').replace(/\p{M}/gu, '');
  return plain.toLowerCase().match(/[a-z0-9]+/g) ?? [];
}

// A general stemmer would turn NEWS into "new" and "evening" into "even".
const UNCHANGED = new Set('news evening plus this does nothing anything during spring'.split(' '));

function trimmed(word: string): string {
  if (word.length < 4 || UNCHANGED.has(word)) return word;
  return word
    .replace(/(..)ie[sd]$/, '$1y')
    .replace(/([^su])s$/, '$1')
    .replace(/^(.*[aeiouy].*)ing$|^(.*[aeiouy].*[^e]|us)ed$/, (_, a?: string, b?: string) =>
      (a ?? b ?? '').replace(/([bgmnpt])\1$/, '$1').replace(/^us$/, 'use'),
    )
    .replace(/(...)e$/, '$1');
}

const STEMS = new Map<string, string>();

/** One form for "pass", "passes", "passed" and "passing". It need not be a word. */
export function stem(word: string): string {
  const found = STEMS.get(word) ?? trimmed(word);
  STEMS.set(word, found);
  return found;
}
