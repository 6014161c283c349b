import { NOTHING_SAVED, parseSaved, type Saved } from './format.ts';
import { merge } from './merge.ts';

export const STORAGE_KEY = 'charleston-coach';
const SET_ASIDE = `${STORAGE_KEY}:set-aside:`;

export type Trouble = 'not-kept' | 'set-aside' | 'newer';

export interface Keeper {
  read(): Saved;
  /** Merges these facts into what is saved. */
  add(facts: Partial<Saved>): void;
  /** Call when another tab has written or erased. */
  sync(): void;
  erase(): void;
  setAside(): string[];
}

/** Keeps saved data in a Storage, and in memory when the Storage fails. */
export function makeKeeper(
  open: () => Storage,
  report: (trouble: Trouble) => void,
  now: () => number,
): Keeper {
  let saved = NOTHING_SAVED;
  /** The text last read or written. Undefined until the first look. */
  let known: string | null | undefined;
  let writable = true;

  const ownKeys = (prefix: string): string[] => {
    const storage = open();
    return Array.from({ length: storage.length }, (_, at) => storage.key(at)!).filter((key) =>
      key.startsWith(prefix),
    );
  };

  function attempt<T>(work: () => T): T | undefined {
    try {
      return work();
    } catch {
      report('not-kept');
      return undefined;
    }
  }

  /** Takes in what is stored now, and returns it if it is new and readable. */
  function pull(): Saved | undefined {
    const text = open().getItem(STORAGE_KEY);
    if (text === known) return;
    if (text === null && known) saved = NOTHING_SAVED;
    known = text;
    writable = true;
    if (text === null) return;
    const parsed = parseSaved(text);
    if (parsed.ok) {
      saved = merge(parsed.saved, saved);
      return parsed.saved;
    }
    // Stays false if the copy below fails, so the only copy is never overwritten.
    writable = false;
    if (parsed.fault === 'newer') return void report('newer');
    open().setItem(SET_ASIDE + now(), text);
    open().removeItem(STORAGE_KEY);
    known = null;
    writable = true;
    report('set-aside');
  }

  function push(): void {
    if (!writable) return;
    const text = JSON.stringify(saved);
    open().setItem(STORAGE_KEY, text);
    known = text;
  }

  return {
    read() {
      if (known === undefined) attempt(pull);
      known ??= null;
      return saved;
    },
    add(facts) {
      attempt(pull);
      saved = merge(saved, { ...NOTHING_SAVED, ...facts });
      attempt(push);
    },
    sync() {
      const theirs = attempt(pull);
      // Two tabs can write in the same instant. The one whose facts were dropped puts them back.
      if (theirs && JSON.stringify(merge(theirs, NOTHING_SAVED)) !== JSON.stringify(saved)) attempt(push);
    },
    erase() {
      saved = NOTHING_SAVED;
      known = null;
      writable = true;
      attempt(() => ownKeys(STORAGE_KEY).forEach((key) => open().removeItem(key)));
    },
    setAside: () => attempt(() => ownKeys(SET_ASIDE).map((key) => open().getItem(key)!)) ?? [],
  };
}
