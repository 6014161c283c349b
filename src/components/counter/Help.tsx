import { useMachine } from '@xstate/react';
import { useCallback, useEffect, useRef, type JSX } from 'react';
import { fetchJson } from '../../browser/links.ts';
import { guideMachine } from '../../machines/guide.ts';
import type { Guide } from '../../teaching/guide.ts';
import { Step, type MoveProps } from '../settle/Step.tsx';
import { NotLoaded } from '../ui/Failure.tsx';
import type { Loaded } from '../ui/use-loaded.ts';

export const loadGuides = (): Promise<Guide[]> => fetchJson('/settle/guides.json');

function Guides({ guides, open }: { guides: Guide[]; open?: string }): JSX.Element {
  const [state, send] = useMachine(guideMachine, { input: { guides, open } });
  const Move = useCallback(
    ({ event, ...button }: MoveProps) => <button onClick={() => send(event)} {...button} />,
    [send],
  );
  // The button that was tapped is gone, and the new step may be scrolled out of view.
  const steps = useRef<HTMLDivElement>(null);
  useEffect(() => steps.current?.querySelector('h2')?.focus(), [state]);
  return (
    <div className="settle stack" ref={steps}>
      <Step state={state} Move={Move} />
      {!state.matches('choosing') && (
        <button className="button minor" onClick={() => send({ type: 'LIST' })}>
          It is something else
        </button>
      )}
    </div>
  );
}

interface HelpProps {
  guides: Loaded<Guide[]>;
  isPassing: boolean;
  /** The step to return to. */
  title: string;
  onClose: () => void;
  onNewGame: () => void;
}

export function Help({ guides, isPassing, title, onClose, onNewGame }: HelpProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  // The dialog's own event comes a frame later, and the counter would ignore a tap in between.
  function close(): void {
    dialog.current?.close();
    onClose();
  }
  return (
    <dialog className="card counter-help" ref={dialog} aria-label="Something went wrong" onClose={onClose}>
      <div className="stack">
        {guides.value ? (
          <Guides guides={guides.value} open={isPassing ? 'pass-went-wrong' : undefined} />
        ) : guides.retry ? (
          <NotLoaded what="The help" onRetry={guides.retry} />
        ) : (
          <p role="status">One moment…</p>
        )}
        <button className="button minor" onClick={onNewGame}>
          Start a new game
        </button>
      </div>
      <button className="button primary" onClick={close}>
        Return to “{title}”
      </button>
    </dialog>
  );
}
