// How many of a tile a phrase asks for.
import type { Unread } from './names.ts';
import { GROUP_WORDS, RUN_WORDS } from './vocabulary.ts';
import {
  isCount,
  isTimes,
  joined,
  leadingNumbers,
  quote,
  said,
  suitOfWord,
  Unreadable,
  type Word,
} from './words.ts';

function groupName(count: number): string {
  const [name] = [...GROUP_WORDS].find(([, size]) => size === count) ?? [];
  return name && count > 1 ? `${name} of ` : '';
}

const isRun = (numbers: Word[]): boolean =>
  numbers.every(({ text }, at) => Number(text) === Number(numbers[0]?.text) + at);

/** Whether the first of the numbers before a suit says how many, as in `three 5 craks`. */
function opensWithACount(numbers: Word[], suit: Word): boolean {
  const [first, second, third] = numbers;
  if (!isCount(first) || !second || second.gap === 'pause') return false;
  const isOneStyle = numbers.every(({ form, text }) => form === first.form && text.length === 1);
  if (isOneStyle && third && (third.gap !== 'pause' || isRun(numbers))) return false;
  if (second.form !== first.form) return true;
  // No set has five of a tile, and `2 2 bams` is the same either way.
  if (Number(first.text) > 4 || (!third && first.text + second.text === '22')) return false;
  const [letter, digits] = [suit.text.charAt(0), numbers.map(({ text }) => text).join('')];
  const advice =
    digits.length === 2
      ? `Type “${groupName(Number(first.text))}${second.text} ${suit.typed}” for one kind of tile, or “${first.text}, ${second.text} ${suit.typed}” for one of each.`
      : `Type each tile’s own number, all together, as in 123${letter}.`;
  throw new Unreadable(`${quote(said([...numbers, suit]))} could be read two ways. ${advice}`);
}

/** Takes `pung of` or `a pair`. */
export function takeGroupWord({ words }: Unread): number | undefined {
  const [first] = words;
  const hasArticle = /^(an?|1)$/.test(first?.text ?? '') && joined(words, 1);
  const word = words[hasArticle ? 1 : 0];
  const size = GROUP_WORDS.get(word?.text ?? '');
  if (!word || !size) return undefined;
  if (word.gap !== 'pause' && !hasArticle && !word.isBeforeOf)
    throw new Unreadable(
      `${quote(word.typed)} could go with the tile before it or the one after. Type it as in ${word.typed} of 5 dot.`,
    );
  words.splice(0, hasArticle ? 2 : 1);
  return size;
}

/** Takes `run of` or `a chow`, and says whether it was there. */
export function takeRunWord({ words }: Unread): boolean {
  const length = /^an?$/.test(words[0]?.text ?? '') ? 2 : 1;
  const isRunWord = RUN_WORDS.includes(words[length - 1]?.text ?? '');
  if (isRunWord) words.splice(0, length);
  return isRunWord;
}

/** Takes `3x`, or the number in `2 jokers` and `three 5 craks`. */
export function takeCountBefore({ words }: Unread): number | undefined {
  if (/^an?$/.test(words[0]?.text ?? '') && joined(words, 1)) words.shift();
  const [first] = words;
  const next = joined(words, 1);
  if (!isCount(first) || !next) return undefined;
  const takeCount = (length: number): number => (words.splice(0, length), Number(first.text));

  if (isTimes(next)) return takeCount(2);
  const numbers = leadingNumbers(words);
  const after = words[numbers.length];
  if (after && suitOfWord(after)) return opensWithACount(numbers, after) ? takeCount(1) : undefined;
  // `3s` and `3w` are suits in other kinds of mahjong.
  const isAnotherNotation = next.gap === 'none' && /^[sw]$/.test(next.text);
  return next.form || isAnotherNotation ? undefined : takeCount(1);
}

/** Takes the `x2` of `5d x2`. */
export function takeCountAfter({ words }: Unread): number | undefined {
  const count = joined(words, 1);
  if (!isTimes(joined(words, 0)) || !isCount(count)) return undefined;
  words.splice(0, 2);
  return Number(count.text);
}
