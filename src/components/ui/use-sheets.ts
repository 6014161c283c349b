import { useEffect, useState } from 'react';

/** The practice table's. Another page names its own. */
type TableSheet = 'card' | 'arrange' | 'more' | 'discards' | 'review' | 'why';

export interface Sheets<Name = TableSheet> {
  open: Name | null;
  show: (name: Name) => void;
  close: () => void;
  /** Gives up the open sheet's step in the history, for another address to take. Says whether it had one. */
  yieldStep: () => boolean;
}

const inHistory = <Name>(): Name | null => history.state?.sheet ?? null;

/** Which sheet lies over the table. Opening one is a step in the history, so that Back closes it. */
export function useSheets<Name = TableSheet>(): Sheets<Name> {
  const [open, setOpen] = useState(inHistory<Name>);
  useEffect(() => {
    const follow = (): void => setOpen(inHistory());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function yieldStep(): boolean {
    const hasStep = inHistory() !== null;
    if (hasStep) history.replaceState({ ...history.state, sheet: null }, '');
    return hasStep;
  }

  return {
    open,
    yieldStep,
    show(sheet) {
      history[inHistory() ? 'replaceState' : 'pushState']({ ...history.state, sheet }, '');
      setOpen(sheet);
    },
    close() {
      setOpen(null);
      // Closing twice must not go back twice.
      if (yieldStep()) history.back();
    },
  };
}
