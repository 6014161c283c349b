import { useMemo, useSyncExternalStore } from 'react';
import { bookmarkIn, onSaved, ownTableRules, readSaved, type Saved } from '#browser/store.ts';
import type { TableRules } from '#engine/table-rules.ts';
import type { Place } from '#storage/bookmark.ts';
import type { Kind } from '#storage/records.ts';

export const useSaved = (): Saved => useSyncExternalStore(onSaved, readSaved);

export const useTableRules = (): TableRules => useSyncExternalStore(onSaved, ownTableRules);

/** A new hold each time the record is changed from elsewhere. */
export function useBookmark<K extends Kind>(kind: K, id: string, keptFor?: number): Place<K> {
  return useSyncExternalStore(
    onSaved,
    useMemo(() => bookmarkIn(kind, id, keptFor), [kind, id, keptFor]),
  );
}
