import { readSaved, save } from '#browser/store.ts';
import { cardName } from '#storage/record-names.ts';
import type { Stored } from '#storage/record-store.ts';
import { ONLY, type ValueOf } from '#storage/records.ts';

/** Saves a card, as a new one if it has no id, and puts it in use. */
export function saveCard(id: string | undefined, card: ValueOf<'card'>): void {
  // Two devices must not give different cards one id.
  const kept = id ?? crypto.getRandomValues(new Uint32Array(2)).join('-');
  save('card', kept, card);
  save('chosen-card', ONLY, { id: kept });
}

export function deleteCard({ id, value }: Stored<'card'>): void {
  // An import may bring the same id back, to be changed and deleted again.
  if (value.lines.length > 0) save('deleted-card', `${id} ${Date.now()}`, value);
  save('card', id, null);
}

export function restoreCard({ id, value }: Stored<'deleted-card'>): void {
  const [formerId = id] = id.split(' ');
  saveCard(readSaved().get('card', formerId) ? undefined : formerId, value);
  save('deleted-card', id, null);
}

export const isUnnamed = (name: string): boolean => /^My card( \d+)?$/.test(cardName(name));

/** The name itself, or the name with the first number after it that no card has. */
export function freeName(name: string): string {
  const taken = readSaved()
    .all('card')
    .map(({ value }) => cardName(value.name));
  return [name, ...taken.map((_, at) => `${name} ${at + 2}`)].find((each) => !taken.includes(each)) ?? name;
}
