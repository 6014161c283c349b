// How many of a tile a phrase asks for.
import type { Unread } from './names.ts';
import { GROUP_WORDS } from './vocabulary.ts';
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

/** Whether the first of the numbers before a suit says how many, as in `three 5 craks`. */
function opensWithACount(numbers: Word[], suit: Word): boolean {
  const [first, second] = numbers;
  if (!isCount(first) || second?.gap !== 'space') return false;
  const isAList = numbers.every(({ form, text }) => form === first.form && text.length === 1);
  if (isAList && numbers.length > 2 && numbers[2]?.gap !== 'pause') return false;
  if (second.form !== first.form) return true;
  // No set has five of a tile, and `2 2 bams` is the same either way.
  if (Number(first.text) > 4 || (numbers.length === 2 && first.text + second.text === '22')) return false;
  const [asCount, asList] = [
    `${first.text}x ${second.text}${suit.text[0]}`,
    `${first.text}${second.text}${suit.text[0]}`,
  ];
  throw new Unreadable(
    `${quote(said([...numbers, suit]))} could be read two ways. Type ${asCount} for ${first.text} of one tile, or ${asList} for one of each.`,
  );
}

/** Takes `pung of`, `a pair of`, `3x`, or the number in `2 jokers` and `three 5 craks`. */
export function takeCountBefore({ words }: Unread): number | undefined {
  const isArticle = /^an?$/.test(words[0]?.text ?? '') && joined(words, 1);
  if (isArticle) words.shift();
  const [first] = words;
  const next = joined(words, 1);
  const take = (count: number, length: number): number => (words.splice(0, length), count);

  const group = GROUP_WORDS.get(first?.text ?? '');
  if (group) return take(group, 1);
  if (!isCount(first) || !next) return undefined;
  if (isTimes(next)) return take(Number(first.text), 2);
  const numbers = leadingNumbers(words);
  const after = words[numbers.length];
  if (after && suitOfWord(after))
    return opensWithACount(numbers, after) ? take(Number(first.text), 1) : undefined;
  // `3s` and `3w` are suits in other kinds of mahjong.
  const isAnotherNotation = next.gap === 'none' && /^[sw]$/.test(next.text);
  return next.form || isAnotherNotation ? undefined : take(Number(first.text), 1);
}

/** Takes the `x2` of `5d x2`. */
export function takeCountAfter({ words }: Unread): number | undefined {
  const count = joined(words, 1);
  if (!isTimes(joined(words, 0)) || !isCount(count)) return undefined;
  words.splice(0, 2);
  return Number(count.text);
}
