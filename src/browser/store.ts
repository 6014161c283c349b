import type { TableRules } from '../engine/table-rules.ts';
import { makeKeeper, type Keeper } from '../storage/keeper.ts';
import { STORAGE_KEY } from '../storage/key.ts';
import { withAnswer } from '../storage/merge.ts';
import { followPlace, type Place } from '../storage/place.ts';
import { ONLY, type Kind, type ValueOf } from '../storage/records.ts';
import { showNotice } from './notice.ts';

export type Saved = Pick<Keeper, 'get' | 'all' | 'records' | 'unreadable'>;

const keeper = makeKeeper(
  () => localStorage,
  showNotice,
  () => Date.now(),
);
const listeners = new Set<() => void>();
let saved: Saved = keeper;

/** Has everything on the page look again at what is saved. */
export function catchUp(): void {
  saved = { ...keeper };
  listeners.forEach((listener) => listener());
}

if (typeof window !== 'undefined') {
  keeper.upgrade();
  addEventListener('storage', ({ key }) => {
    // A page from an older release may still be open.
    if (key === STORAGE_KEY) keeper.upgrade();
    catchUp();
  });
  // A page that was asleep, or is brought back by Back, has missed what was saved meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && catchUp());
  document.addEventListener('visibilitychange', catchUp);
}

/** A new object after each change, so that React can tell. */
export const readSaved = (): Saved => saved;

export function onSaved(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const ASK_AFTER_MS = 300;
let hasAsked = false;

/** Once there is progress, asks the browser not to clear it when space runs low. */
function afterProgress(): void {
  catchUp();
  if (hasAsked) return;
  hasAsked = true;
  // The asking takes time, so her tap is answered first.
  setTimeout(() => navigator.storage?.persist?.().catch(() => {}), ASK_AFTER_MS);
}

/** Null deletes. */
export function save<K extends Kind>(kind: K, id: string, value: ValueOf<K> | null): void {
  keeper.put(kind, id, value);
  afterProgress();
}

export const placeIn = <K extends Kind>(kind: K, id: string, keptFor?: number): (() => Place<K>) =>
  followPlace(keeper, kind, id, { keptFor, onSave: afterProgress });

/** For a change to many records at once, such as an import. */
export function changeSaved<T>(change: (keeper: Keeper) => T): T {
  const result = change(keeper);
  afterProgress();
  return result;
}

export function eraseSaved(): void {
  keeper.erase();
  catchUp();
}

const CLUB_TABLE_RULES = import.meta.env.CLUB_TABLE_RULES;

/** The same object for as long as the rules are the same. */
export const ownTableRules = (): TableRules => keeper.get('table-rules', ONLY)?.value ?? CLUB_TABLE_RULES;

export const saveTableRules = (change: Partial<TableRules>): void =>
  save('table-rules', ONLY, { ...ownTableRules(), ...change });

export function saveAnswer(rule: string, isRight: boolean): void {
  const earlier = keeper.get('answers', rule)?.value ?? { right: [], wrong: [] };
  save('answers', rule, withAnswer(earlier, isRight, Date.now()));
}

/** Looking at a deal is not progress, so this asks the browser for nothing. */
export function saveLastDeal(link: Record<string, string>): void {
  if (JSON.stringify(keeper.get('last-deal', ONLY)?.value.link) !== JSON.stringify(link))
    keeper.put('last-deal', ONLY, { link });
}
