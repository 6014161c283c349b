import { useHistoryState } from './use-history-state.ts';

interface Replaced<T> {
  /** What she had entered before it was cleared or an example took its place. It outlasts a reload. */
  earlier?: T;
  /** Call it with what is about to go, or with nothing once it is back. */
  keep: (earlier?: T) => void;
}

export function useReplaced<T>(): Replaced<T> {
  const [{ earlier }, change] = useHistoryState<{ earlier?: T }>('replaced', {});
  return { earlier, keep: (next) => change({ earlier: next }) };
}
