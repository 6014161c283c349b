/** Text by key. What the browser's storage will not take is held in memory, for as long as the page is open. */
export interface Shelf {
  get(key: string): string | null;
  /** False if the text will not outlast the page. */
  set(key: string, text: string): boolean;
  /** Like `set`, but what is not stored is dropped. */
  store(key: string, text: string): boolean;
  remove(key: string): void;
  keys(prefix: string): string[];
}

export function makeShelf(open: () => Storage, onFailure: () => void): Shelf {
  const unsaved = new Map<string, string>();

  function attempt<T>(work: (storage: Storage) => T): T | undefined {
    try {
      return work(open());
    } catch {
      onFailure();
      return undefined;
    }
  }

  const store = (key: string, text: string): boolean =>
    attempt((storage) => {
      storage.setItem(key, text);
      unsaved.delete(key);
      return true;
    }) ?? false;

  return {
    get: (key) => unsaved.get(key) ?? attempt((storage) => storage.getItem(key)) ?? null,
    store,
    set(key, text) {
      unsaved.set(key, text);
      return store(key, text);
    },
    remove(key) {
      unsaved.delete(key);
      attempt((storage) => storage.removeItem(key));
    },
    keys(prefix) {
      const stored = attempt((storage) =>
        Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? ''),
      );
      return [...new Set([...(stored ?? []), ...unsaved.keys()])].filter((key) => key.startsWith(prefix));
    },
  };
}
