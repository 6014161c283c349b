import { cluesOf, STRANGE_WORD, wholeOf, type Clues } from './clues.ts';
import { limitQuery } from './limit.ts';
import { createSpeller, isDoubtful } from './spelling.ts';
import { termsOf } from './terms.ts';
import { CLASSIC_NAMES, GAME_WORDS, OTHER_SUBJECTS, SHARED_WORDS } from './vocabulary.ts';
import { wordsOf } from './words.ts';

const spaced = (words: string[]): string => ` ${words.join(' ')} `;

/** Tests a text for any of these words or phrases, with both read in the same way. */
function mentioning(names: string[], read: (text: string) => string[]): (text: string) => boolean {
  const phrases = names.map((name) => spaced(read(name)));
  return (text) => {
    const words = spaced(read(text));
    return phrases.some((phrase) => words.includes(phrase));
  };
}

const namesClassic = mentioning(CLASSIC_NAMES, termsOf);
// Whole words, since "hearts" is a game and "heart" is not.
const namesOtherSubject = mentioning(OTHER_SUBJECTS, wordsOf);

const GAME_TERMS = GAME_WORDS.flatMap(termsOf);
const SHARED_TERMS = SHARED_WORDS.flatMap(termsOf);

function gameWordsIn(text: string): number {
  const terms = termsOf(text);
  const countOf = (words: string[]): number => words.filter((word) => terms.includes(word)).length;
  return 3 * countOf(GAME_TERMS) + countOf(SHARED_TERMS);
}

export interface Query {
  clues: Clues;
  /** One for each word shared with everyday talk, and three for each of the game's own. */
  gameWords: number;
  /** One word names a subject, and asks no one question. */
  isOneWord: boolean;
  wantsClassic: boolean;
  isOtherSubject: boolean;
}

/** `known` is the words that search knows, commonest first. */
export function createQueryReader(known: string[]): (typed: string) => Query {
  const speller = createSpeller(known);

  /** A doubtful correction must lead to a word of the game, in a query that is one word or about the game. */
  function respell(words: string[]): string[] {
    const guesses = words.map((word, at) => {
      if (speller.knows(word)) return { word, sure: word };
      const guess = (at === words.length - 1 ? speller.complete(word) : undefined) ?? speller.correct(word);
      return { word: guess ?? STRANGE_WORD, sure: guess && !isDoubtful(word, guess) ? guess : STRANGE_WORD };
    });
    const mayGuess = words.length === 1 || gameWordsIn(guesses.map(({ sure }) => sure).join(' ')) > 0;
    return guesses.map(({ word, sure }) =>
      word !== sure && mayGuess && gameWordsIn(word) > 0 ? word : sure,
    );
  }

  return (typed) => {
    const text = respell(wordsOf(limitQuery(typed).text)).join(' ');
    const words = wordsOf(text);
    return {
      clues: cluesOf(words).set(wholeOf(words), 1),
      gameWords: gameWordsIn(text),
      isOneWord: words.length === 1,
      wantsClassic: namesClassic(text),
      isOtherSubject: namesOtherSubject(text),
    };
  };
}
