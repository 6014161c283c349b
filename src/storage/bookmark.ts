import { isAhead } from './clock.ts';
import type { RecordStore } from './record-store.ts';
import type { Kind, ValueOf } from './records.ts';

/** A page's use of the record that says where the learner is in something: a drill, a round, a game or the counter. */
export interface Bookmark<K extends Kind> {
  /** How many times the record has been changed from elsewhere since the page opened. */
  generation: number;
  read(): ValueOf<K> | undefined;
  /** False once the record has been changed from elsewhere, or has expired. The page must then start again from it. */
  isCurrent(): boolean;
  /** Writes only while the bookmark is current, and says whether it did. */
  save(value: ValueOf<K>): boolean;
}

export interface BookmarkOptions {
  /** For a bookmark that is not worth keeping past this age, in milliseconds. */
  keptFor?: number;
  now?: () => number;
  /** Called after every try at saving. */
  onSave?: () => void;
}

/** Returns a way to get the current bookmark, which stays the same object for as long as only it writes. */
export function followBookmark<K extends Kind>(
  store: RecordStore,
  kind: K,
  id: string,
  { keptFor, now = Date.now, onSave }: BookmarkOptions = {},
): () => Bookmark<K> {
  function read(): ValueOf<K> | undefined {
    const kept = store.get(kind, id);
    if (!kept || keptFor === undefined) return kept?.value;
    return isAhead(kept.at, now()) || now() - kept.at >= keptFor ? undefined : kept.value;
  }

  function bookmarkAt(generation: number): Bookmark<K> {
    let seen = read();
    // Another tab may have written the very same thing.
    const isCurrent = (): boolean => read() === seen || JSON.stringify(read()) === JSON.stringify(seen);
    return {
      generation,
      read,
      isCurrent,
      save(value) {
        const isSaved = isCurrent();
        if (isSaved) {
          store.put(kind, id, value);
          seen = read();
        }
        onSave?.();
        return isSaved;
      },
    };
  }

  let bookmark = bookmarkAt(0);
  return () => (bookmark = bookmark.isCurrent() ? bookmark : bookmarkAt(bookmark.generation + 1));
}
