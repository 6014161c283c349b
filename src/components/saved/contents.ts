import type { Kind, SavedRecord, ValueOf } from '#storage/records.ts';
import { listed } from '#teaching/narration/words.ts';

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en-US')} ${noun}${count === 1 ? '' : 's'}`;

const MOST_NAMED = 5;

/** Cards come first, since they are the hardest to make again. */
export function someNames(names: string[]): string {
  const isCard = (name: string): number => Number(name.startsWith('the card'));
  const different = [...new Set(names)].sort((a, b) => isCard(b) - isCard(a));
  const more = different.length - MOST_NAMED;
  return listed(more > 0 ? [...different.slice(0, MOST_NAMED), `${more} more`] : different);
}

export function contentsOf(records: SavedRecord[]): string {
  const valuesOf = <K extends Kind>(wanted: K): ValueOf<K>[] =>
    records.filter(({ kind, value }) => kind === wanted && value).map(({ value }) => value as ValueOf<K>);
  const answers = valuesOf('answers').reduce((sum, { right, wrong }) => sum + right.length + wrong.length, 0);
  const cards = valuesOf('card').length;
  return `${cards > 0 ? `${counted(cards, 'card')} of your own, ` : ''}${counted(valuesOf('lesson').length, 'finished lesson')}, ${counted(answers, 'answer')} and ${counted(valuesOf('game').length, 'practice game')}`;
}
