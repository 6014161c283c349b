import { useState } from 'react';

export const readHistoryState = <T>(name: string): T | undefined => history.state?.[name];

export const keepInHistory = (name: string, value: unknown): void =>
  history.replaceState({ ...history.state, [name]: value }, '');

/** State that belongs to this step of the history, so that a reload or Back finds it as it was. */
export function useHistoryState<T>(name: string, blank: T): [T, (change: Partial<T>) => void] {
  const [value, setValue] = useState(() => readHistoryState<T>(name) ?? blank);
  return [
    value,
    (change) => {
      setValue({ ...value, ...change });
      keepInHistory(name, { ...value, ...change });
    },
  ];
}
