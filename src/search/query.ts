import type { Lexicon } from './entry.ts';
import { limitQuery } from './limit.ts';
import { createSpeller, isDoubtful } from './spelling.ts';
import { termsOf } from './terms.ts';
import {
  CLASSIC_NAMES,
  CLOSE_TO,
  GAME_WORDS,
  LIGHT_WORDS,
  OTHER_SUBJECTS,
  SHARED_WORDS,
} from './vocabulary.ts';
import { wordsOf } from './words.ts';

const termSet = (words: string[]): Set<string> => new Set(words.flatMap(termsOf));
const LIGHT = termSet(LIGHT_WORDS);
const GAME = termSet(GAME_WORDS);
const SHARED = termSet(SHARED_WORDS);
const OTHER = termSet(OTHER_SUBJECTS);
const CLASSIC = CLASSIC_NAMES.map((name) => ` ${termsOf(name).join(' ')} `);
const NEAR = new Map(
  Object.entries(CLOSE_TO).map(([word, near]) => [termsOf(word)[0], near.flatMap(termsOf)]),
);

const uses = (text: string, terms: Set<string>): boolean => termsOf(text).some((term) => terms.has(term));

const LIGHT_SHARE = 0.7;

export interface QueryTerm {
  term: string;
  near: string[];
  weight: number;
  isLight: boolean;
}

export interface Query {
  /** Each once, and only those that can match something. */
  terms: QueryTerm[];
  /** The same terms as they were typed, repeats included. */
  sequence: string[];
  /** How many words no record has. A guess at a short word's spelling counts as half. */
  strangeWords: number;
  /** A word shared with everyday talk counts as half. */
  gameWords: number;
  /** "Can I" wants the rule, where "should I" wants advice. */
  asksPermission: boolean;
  wantsClassic: boolean;
  isOtherSubject: boolean;
}

export interface QueryReader {
  read: (typed: string) => Query;
  weightOf: (term: string) => number;
}

export function createQueryReader(lexicon: Lexicon): QueryReader {
  const speller = createSpeller(lexicon.words);
  const rarity = new Map(Object.entries(lexicon.rarity));
  const weightOf = (term: string): number => (rarity.get(term) ?? 0) * (LIGHT.has(term) ? LIGHT_SHARE : 1);

  /** A doubtful correction must lead to a word of the game, in a query that is one word or about the game. */
  function respell(words: string[]): string[] {
    const guesses = words.map((word, at) => {
      if (speller.knows(word) || uses(word, OTHER)) return word;
      return (at === words.length - 1 ? speller.complete(word) : undefined) ?? speller.correct(word) ?? word;
    });
    const sure = guesses.map((guess, at) => (isDoubtful(words[at]!, guess) ? words[at]! : guess));
    if (words.length > 1 && !uses(sure.join(' '), GAME)) return sure;
    return guesses.map((guess, at) => (uses(guess, GAME) || uses(guess, SHARED) ? guess : sure[at]!));
  }

  function describe(term: string): QueryTerm {
    const near = (NEAR.get(term) ?? []).filter((other) => rarity.has(other));
    return { term, near, weight: weightOf(term) || weightOf(near[0] ?? ''), isLight: LIGHT.has(term) };
  }

  function read(typed: string): Query {
    const words = wordsOf(limitQuery(typed).text);
    const spelled = respell(words);
    const all = termsOf(spelled.join(' '));
    const sequence = all.filter((term) => describe(term).weight > 0);
    const guesses = spelled.filter((word, at) => word !== words[at] && word.length < 8 && !uses(word, GAME));
    const terms = [...new Set(sequence)].map(describe);
    return {
      terms,
      sequence,
      strangeWords:
        all.filter((term) => !sequence.includes(term) && !/^\d+$/.test(term)).length + guesses.length / 2,
      gameWords: terms.reduce(
        (count, { term }) => count + (GAME.has(term) ? 1 : SHARED.has(term) ? 0.5 : 0),
        0,
      ),
      asksPermission: all.includes('can') && !all.includes('should'),
      wantsClassic: CLASSIC.some((name) => ` ${all.join(' ')} `.includes(name)),
      isOtherSubject:
        all.some((term) => OTHER.has(term)) && terms.filter(({ term }) => GAME.has(term)).length < 2,
    };
  }

  return { read, weightOf };
}
