import { use, useEffect, useRef, type JSX } from 'react';
import { MISHAPS } from '../../teaching/counter-steps.ts';
import { ShortRulesContext } from '../ui/Island.tsx';
import { RuleNote } from '../ui/RuleNote.tsx';

interface MishapsProps {
  /** The step to return to. */
  title: string;
  onClose: () => void;
  onNewGame: () => void;
}

export function Mishaps({ title, onClose, onNewGame }: MishapsProps): JSX.Element {
  const shortRules = use(ShortRulesContext);
  const dialog = useRef<HTMLDialogElement>(null);
  useEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog className="card mishaps" ref={dialog} aria-labelledby="mishaps" onClose={onClose}>
      <div className="stack">
        <h2 id="mishaps">What happened?</h2>
        <div>
          {MISHAPS.map(({ what, rule }) => (
            <details className="fold" name="mishap" key={rule}>
              <summary>{what}</summary>
              <div className="callout stack">
                <p>{shortRules[rule]?.remedy ?? shortRules[rule]?.answer}</p>
                <RuleNote id={rule} form="link" />
              </div>
            </details>
          ))}
        </div>
        <button className="button" onClick={onNewGame}>
          Start a new game
        </button>
      </div>
      <button className="button primary" onClick={() => dialog.current?.close()}>
        Return to “{title}”
      </button>
    </dialog>
  );
}
