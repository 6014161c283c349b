import { useEffect, useRef, type JSX } from 'react';
import type { CalculatorProps } from '#components/shared/payments/Calculator.tsx';
import { RuleNote } from '#components/shared/ruling/RuleNote.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import type { Loaded } from '#components/ui/use-loaded.ts';
import { fetchJson } from '#links/paths.ts';
import type { Guide } from '#teaching/rulings/guide.ts';

export const HELP_NAMES = {
  'went-wrong': 'Something went wrong',
  settle: 'Settle an argument',
  'who-pays': 'Who pays what',
};
export type HelpName = keyof typeof HELP_NAMES;

type Helpers = typeof import('./later.ts') & { guides: Guide[] };

export async function loadHelpers(): Promise<Helpers> {
  const [parts, guides] = await Promise.all([
    import('./later.ts'),
    fetchJson<Guide[]>('/settle/guides.json'),
  ]);
  return { ...parts, guides };
}

interface HelpProps {
  name: HelpName;
  helpers: Loaded<Helpers>;
  /** The step to return to. */
  title: string;
  game: CalculatorProps;
  onClose: () => void;
  onNewGame: () => void;
}

export function Help({
  name,
  helpers: { value: helpers, retry },
  title,
  game,
  onClose,
  onNewGame,
}: HelpProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  // Help that arrives late takes the focus, unless she has moved it to a button.
  useEffect(() => {
    if (!dialog.current?.contains(document.activeElement)) dialog.current?.querySelector('h2')?.focus();
  }, [helpers]);
  // The dialog's own event comes a frame later, and the counter would ignore a tap in between.
  function close(): void {
    dialog.current?.close();
    onClose();
  }
  return (
    <dialog className="card counter-help" ref={dialog} aria-label={HELP_NAMES[name]} onClose={onClose}>
      <div className="stack">
        {retry && <NotLoaded what="The help" onRetry={retry} />}
        {/* It takes the focus, or a second Enter would start a new game. */}
        {!retry && !helpers && (
          <p role="status" tabIndex={-1}>
            One moment…
          </p>
        )}
        {helpers &&
          (name === 'who-pays' ? (
            <>
              {/* It takes the focus, or the field would, and a phone's keyboard would cover the answer. */}
              <h2 tabIndex={-1}>Who pays what?</h2>
              <helpers.Calculator {...game} />
              <RuleNote id="wall-game-pays" form="statement" />
            </>
          ) : (
            <helpers.Guides
              // Once the passing is over, the guides to the play are the likelier ones.
              guides={name === 'settle' ? helpers.guides.toReversed() : helpers.guides}
              open={name === 'went-wrong' ? 'pass-went-wrong' : undefined}
            />
          ))}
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
