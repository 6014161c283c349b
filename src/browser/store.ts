import type { TableRules } from '../engine/table-rules.ts';
import type { Saved, SavedGame, SavedRound } from '../storage/format.ts';
import { makeKeeper, STORAGE_KEY } from '../storage/keeper.ts';
import { showNotice } from './notice.ts';

const keeper = makeKeeper(() => localStorage, showNotice, Date.now);
const listeners = new Set<() => void>();
const announce = (): void => listeners.forEach((listener) => listener());

function sync(): void {
  keeper.sync();
  announce();
}

if (typeof window !== 'undefined') {
  addEventListener('storage', ({ key }) => (key === null || key === STORAGE_KEY) && sync());
  // A page brought back by Back has missed what was saved meanwhile.
  addEventListener('pageshow', ({ persisted }) => persisted && sync());
}

export const readSaved = keeper.read;
export const readSetAside = keeper.setAside;

export function onSaved(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function addToSaved(facts: Partial<Saved>): void {
  keeper.add(facts);
  announce();
}

export function eraseSaved(): void {
  keeper.erase();
  announce();
}

/** Later than what it replaces, even if that came from a device whose clock runs ahead. */
const after = (old?: { at: number } | null): number => Math.max(Date.now(), (old?.at ?? 0) + 1);

export const tableRulesOf = (saved: Saved): TableRules =>
  saved.tableRules ?? import.meta.env.CLUB_TABLE_RULES;

export function saveTableRules(change: Partial<TableRules>): void {
  const saved = readSaved();
  addToSaved({ tableRules: { ...tableRulesOf(saved), ...change, at: after(saved.tableRules) } });
}

export const saveLesson = (slug: string): void => addToSaved({ lessons: { [slug]: Date.now() } });

export const saveAnswer = (rule: string, right: boolean): void =>
  addToSaved({ answers: { [rule]: { right: right ? [Date.now()] : [], wrong: right ? [] : [Date.now()] } } });

export const saveCounter = (steps: string[]): void =>
  addToSaved({ counter: { at: after(readSaved().counter), steps } });

export const gameKey = ({ deal, seat, blind }: Pick<SavedGame, 'deal' | 'seat' | 'blind'>): string =>
  `${seat} ${blind} ${deal}`;

export const saveGame = (game: Omit<SavedGame, 'at'>): void =>
  addToSaved({ games: { [gameKey(game)]: { ...game, at: after(readSaved().games[gameKey(game)]) } } });

export const saveRound = (round: Omit<SavedRound, 'at'>): void =>
  addToSaved({ round: { ...round, at: after(readSaved().round) } });
