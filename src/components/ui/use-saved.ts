import { useSyncExternalStore } from 'react';
import { onSaved, ownTableRules, readSaved, type Saved } from '#browser/store.ts';
import type { TableRules } from '#engine/table-rules.ts';

export const useSaved = (): Saved => useSyncExternalStore(onSaved, readSaved);

export const useTableRules = (): TableRules => useSyncExternalStore(onSaved, ownTableRules);
