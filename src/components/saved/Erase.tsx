import { useState, type JSX } from 'react';
import { eraseSaved } from '#browser/store.ts';
import { useFocusOnChange } from '#components/ui/use-attention.ts';

export function Erase({ isErased, onErased }: { isErased: boolean; onErased: () => void }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const ref = useFocusOnChange<HTMLDivElement>(isAsking);
  function erase(): void {
    eraseSaved();
    setAsking(false);
    onErased();
  }
  return (
    <section className="card stack">
      <h2>Start fresh</h2>
      <div className="stack" tabIndex={-1} ref={ref}>
        {isErased && !isAsking && (
          <p className="callout right" role="status">
            Everything has been erased.
          </p>
        )}
        {isAsking ? (
          <>
            <p className="callout wrong" role="alert">
              Erase your cards, lessons, answers, games and table rules from this device? This cannot be
              undone.
            </p>
            <div className="row fill">
              <button className="button primary" onClick={() => setAsking(false)}>
                Keep it all
              </button>
              <button className="button danger" onClick={erase}>
                Yes, erase everything
              </button>
            </div>
          </>
        ) : (
          <button className="button danger" onClick={() => setAsking(true)}>
            Erase everything
          </button>
        )}
      </div>
    </section>
  );
}
