import { isAhead } from './clock.ts';
import type { RecordStore } from './record-store.ts';
import type { Kind, ValueOf } from './records.ts';

/** A page's hold on the record that says where she is in something: a drill, a round, a game or the counter. */
export interface Place<K extends Kind> {
  /** Differs from that of every earlier hold on this record. */
  turn: number;
  read(): ValueOf<K> | undefined;
  /** False once the record has been changed from elsewhere, or has expired. The page must then start again from it. */
  isCurrent(): boolean;
  /** Writes only while the hold is current, and says whether it did. */
  save(value: ValueOf<K>): boolean;
}

export interface PlaceOptions {
  /** For a place that is not worth keeping past this age, in milliseconds. */
  keptFor?: number;
  now?: () => number;
  /** Called after every try at saving. */
  onSave?: () => void;
}

/** Returns a way to get the current hold, which stays the same object for as long as only it writes. */
export function followBookmark<K extends Kind>(
  store: RecordStore,
  kind: K,
  id: string,
  { keptFor, now = Date.now, onSave }: PlaceOptions = {},
): () => Place<K> {
  function read(): ValueOf<K> | undefined {
    const kept = store.get(kind, id);
    if (!kept || keptFor === undefined) return kept?.value;
    return isAhead(kept.at, now()) || now() - kept.at >= keptFor ? undefined : kept.value;
  }

  function hold(turn: number): Place<K> {
    let seen = read();
    // Another tab may have written the very same thing.
    const isCurrent = (): boolean => read() === seen || JSON.stringify(read()) === JSON.stringify(seen);
    return {
      turn,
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

  let place = hold(0);
  return () => (place = place.isCurrent() ? place : hold(place.turn + 1));
}
