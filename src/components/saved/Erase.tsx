import { useState, type JSX } from 'react';
import { eraseSaved } from '../../browser/store.ts';
import { useFocusOnChange } from '../ui/hooks.ts';

export function Erase(): JSX.Element {
  const [stage, setStage] = useState<'idle' | 'asking' | 'erased'>('idle');
  const ref = useFocusOnChange<HTMLDivElement>(stage);
  function erase(): void {
    eraseSaved();
    setStage('erased');
  }
  return (
    <section className="card stack">
      <h2>Start fresh</h2>
      <div className="stack" tabIndex={-1} ref={ref}>
        {stage === 'erased' && (
          <p className="callout right" role="status">
            Everything has been erased.
          </p>
        )}
        {stage === 'asking' ? (
          <>
            <p className="callout wrong" role="alert">
              Erase your lessons, answers, games and table rules from this device? This cannot be undone.
            </p>
            <div className="row fill">
              <button className="button primary" onClick={() => setStage('idle')}>
                Keep it all
              </button>
              <button className="button danger" onClick={erase}>
                Yes, erase everything
              </button>
            </div>
          </>
        ) : (
          <button className="button danger" onClick={() => setStage('asking')}>
            Erase everything
          </button>
        )}
      </div>
    </section>
  );
}
