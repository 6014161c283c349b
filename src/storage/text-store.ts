/** Text by key. What the browser's storage will not take or give is held in memory, for as long as the page is open. */
export interface TextStore {
  get(key: string): string | null;
  /** False if the text will not outlast the page. */
  set(key: string, text: string): boolean;
  /** Like `set`, but what is not stored is dropped. */
  store(key: string, text: string): boolean;
  remove(key: string): void;
  keys(prefix: string): string[];
}

export function makeTextStore(open: () => Storage, onFailure: () => void): TextStore {
  /** Changes that the storage refused. Null is a removal. */
  const unsaved = new Map<string, string | null>();
  /** What the storage last held, for when it stops answering. */
  const lastSeen = new Map<string, string | null>();

  function attempt<T>(work: (storage: Storage) => T): T | undefined {
    try {
      return work(open());
    } catch {
      onFailure();
      return undefined;
    }
  }

  const write = (key: string, text: string | null): boolean =>
    attempt((storage) => {
      if (text === null) storage.removeItem(key);
      else storage.setItem(key, text);
      unsaved.delete(key);
      lastSeen.set(key, text);
      return true;
    }) ?? false;

  function set(key: string, text: string | null): boolean {
    unsaved.set(key, text);
    return write(key, text);
  }

  function get(key: string): string | null {
    if (unsaved.has(key)) return unsaved.get(key) ?? null;
    attempt((storage) => lastSeen.set(key, storage.getItem(key)));
    return lastSeen.get(key) ?? null;
  }

  return {
    get,
    set,
    store: write,
    remove: (key) => void set(key, null),
    keys(prefix) {
      const stored =
        attempt((storage) => Array.from({ length: storage.length }, (_, at) => storage.key(at) ?? '')) ??
        [...lastSeen].flatMap(([key, text]) => (text === null ? [] : key));
      return [...new Set([...stored, ...unsaved.keys()])].filter(
        (key) => key.startsWith(prefix) && unsaved.get(key) !== null,
      );
    },
  };
}
