import { useEffect, useId, useRef, type JSX, type ReactNode } from 'react';

interface SheetProps {
  title: string;
  /** It takes the whole page. */
  isWhole?: boolean;
  onClose: () => void;
  children: ReactNode;
}

/** Lies over the table, with the way back always in view. */
export function Sheet({ title, isWhole, onClose, children }: SheetProps): JSX.Element {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => void (opener instanceof HTMLElement && opener.focus({ preventScroll: true }));
  }, []);
  return (
    <dialog
      className={isWhole ? 'table-sheet whole' : 'table-sheet'}
      ref={dialog}
      aria-labelledby={id}
      onClose={onClose}
      onClick={({ target }) => target === dialog.current && onClose()}
    >
      <div className="stack sheet-body" tabIndex={0} role="group" aria-labelledby={id}>
        <h2 id={id}>{title}</h2>
        {children}
      </div>
      <div className="sheet-foot">
        <button className="button primary" onClick={onClose}>
          Back to the table
        </button>
      </div>
    </dialog>
  );
}
