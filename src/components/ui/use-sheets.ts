import { useEffect, useState } from 'react';

/** The practice table's. Another page names its own. */
type TableSheet = 'card' | 'arrange' | 'more' | 'discards' | 'review' | 'why' | 'offers' | 'joker';

export interface Sheets<Name = TableSheet> {
  open: Name | null;
  show: (name: Name) => void;
  close: () => void;
  /** Gives up the open sheet's step in the history, for another address to take. Says whether it had one. */
  yieldStep: () => boolean;
}

const inHistory = <Name>(): Name | null => history.state?.sheet ?? null;

const record = (sheet: unknown): void =>
  history[inHistory() ? 'replaceState' : 'pushState']({ ...history.state, sheet }, '');

/** Closing takes a step back, which lands later. A sheet that opens in between waits for it here. */
let leaving: { next?: unknown } | undefined;

/** Which sheet lies over the table. Opening one is a step in the history, so that Back closes it. */
export function useSheets<Name = TableSheet>(): Sheets<Name> {
  const [open, setOpen] = useState(inHistory<Name>);
  useEffect(() => {
    function follow(): void {
      if (leaving?.next) record(leaving.next);
      leaving = undefined;
      setOpen(inHistory());
    }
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
      if (leaving) leaving.next = sheet;
      else record(sheet);
      setOpen(sheet);
    },
    close() {
      setOpen(null);
      const hasStep = yieldStep();
      if (hasStep || leaving) leaving = {};
      // Closing twice must not go back twice.
      if (hasStep) history.back();
    },
  };
}
