import { useDeferredValue, useMemo, type JSX } from 'react';
import { Sheet } from '#components/ui/Dialog.tsx';
import type { Tile } from '#engine/tiles.ts';
import type { SeatView } from '#engine/view.ts';
import { Arranger } from './Arranger.tsx';
import { CardPanel } from './CardPanel.tsx';
import { CoachAdvice, Why } from './Coach.tsx';
import type { Desk } from './desk.ts';
import { advisedLine, type Coached } from './use-advice.ts';

interface AsideProps {
  view: SeatView;
  desk: Desk;
  coached?: Coached;
  /** Picks the coach's tiles for her. */
  onChoose: (tiles: Tile[], faceDown: number[]) => void;
}

/** What lies beside the table or over it, in either phase: the coach, the card, and her rack to arrange. */
export function Aside({ view, desk, coached, onChoose }: AsideProps): JSX.Element {
  const { sheets, hints, isRoomy, pinned, pin } = desk;
  // Her move is drawn first, then the card.
  const settled = useDeferredValue(view);
  const lead = useDeferredValue(pinned ? undefined : advisedLine(coached));
  const card = useMemo(
    () => <CardPanel view={settled} {...{ pinned, pin, hints, lead }} />,
    [settled, pinned, pin, hints, lead],
  );
  const title = view.variant === 'classic' ? 'How Classic scores' : 'The card';
  return (
    <>
      <div className="aside">
        {coached && isRoomy && <CoachAdvice {...coached} {...{ sheets, onChoose }} />}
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
      {sheets.open === 'why' && <Why {...{ coached, sheets }} />}
      {sheets.open === 'arrange' && (
        <Sheet title="Arrange your rack" onClose={sheets.close}>
          <Arranger tiles={view.rack} rack={desk.rack} />
        </Sheet>
      )}
    </>
  );
}
