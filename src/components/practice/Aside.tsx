import { useDeferredValue, useMemo, type JSX } from 'react';
import type { Tile } from '../../engine/tiles.ts';
import type { SeatView } from '../../engine/view.ts';
import { adviceFor } from '../../teaching/advice.ts';
import { Arranger } from './Arranger.tsx';
import { CardPanel } from './CardPanel.tsx';
import { Counsel } from './Coach.tsx';
import type { Desk } from './desk.ts';
import { Sheet } from './Sheet.tsx';

interface AsideProps {
  view: SeatView;
  desk: Desk;
  /** The table is waiting for her. */
  isAsked: boolean;
  onChoose: (tiles: Tile[], faceDown: number[]) => void;
}

/** What lies beside the table or over it, in either phase: the coach, the card, and her rack to arrange. */
export function Aside({ view, desk, isAsked, onChoose }: AsideProps): JSX.Element {
  const { sheets, hints, isCoached, isRoomy, pinned, pin } = desk;
  const wantsAdvice = isCoached && hints && view.phase !== 'over';
  // Her move is drawn first, then the advice and the card.
  const settled = useDeferredValue(view);
  const advised = useDeferredValue(wantsAdvice && isAsked ? view : null);
  const advice = useMemo(() => advised && adviceFor(advised), [advised]);
  const card = useMemo(
    () => <CardPanel view={settled} {...{ pinned, pin, hints }} />,
    [settled, pinned, pin, hints],
  );
  const title = view.variant === 'classic' ? 'How Classic scores' : 'The card';
  return (
    <>
      <div className="aside">
        {wantsAdvice && <Counsel advice={advice} onChoose={advised === view ? onChoose : undefined} />}
        {isRoomy && (
          <section className="beside" aria-label={title} tabIndex={0}>
            <h2 className="unseen">{title}</h2>
            {card}
          </section>
        )}
      </div>
      {sheets.open === 'card' && (
        <Sheet title={title} onClose={sheets.close}>
          {card}
        </Sheet>
      )}
      {sheets.open === 'arrange' && (
        <Sheet title="Arrange your rack" onClose={sheets.close}>
          <Arranger tiles={view.rack} rack={desk.rack} />
        </Sheet>
      )}
    </>
  );
}
