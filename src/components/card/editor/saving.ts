import { readSaved, save } from '#browser/store.ts';
import { bySection, type OwnLine } from '#engine/card/typed/card.ts';
import { cardName } from '#storage/record-names.ts';
import type { Stored } from '#storage/record-store.ts';
import { ONLY, type ValueOf } from '#storage/records.ts';

/** The card that the editor shows. It has no id until it is first saved. */
export type EditedCard = ValueOf<'card'> & { id?: string };

/** Saves a card, and puts it in use. */
export function saveCard({ id, ...card }: EditedCard): void {
  // Two devices must not give different cards one id.
  id ??= crypto.getRandomValues(new Uint32Array(2)).join('-');
  save('card', id, card);
  save('chosen-card', ONLY, { id });
}

export function deleteCard({ id, ...card }: EditedCard): void {
  if (id === undefined) return;
  // An import may bring the same id back, to be changed and deleted again.
  if (card.lines.length > 0) save('deleted-card', `${id} ${Date.now()}`, card);
  save('card', id, null);
}

export function restoreCard({ id, value }: Stored<'deleted-card'>): void {
  const [formerId = id] = id.split(' ');
  saveCard({ ...value, id: readSaved().get('card', formerId) ? undefined : formerId });
  save('deleted-card', id, null);
}

/** The same lines, with each section's together. */
export const inSections = (lines: OwnLine[]): OwnLine[] => bySection(lines).flatMap(([, each]) => each);

export const isUnnamed = (name: string): boolean => /^My card( \d+)?$/.test(cardName(name));

/** The name itself, or the name with the first number after it that no card has. */
export function freeName(name: string): string {
  const taken = readSaved()
    .all('card')
    .map(({ value }) => cardName(value.name));
  return [name, ...taken.map((_, at) => `${name} ${at + 2}`)].find((each) => !taken.includes(each)) ?? name;
}
