import { useDeferredValue, type JSX } from 'react';
import type { Selection } from '#components/board/use-selection.ts';
import { Dialog } from '#components/ui/Dialog.tsx';
import type { Remark } from '#teaching/coach/remark.ts';
import { Aim } from './Aim.tsx';
import { Arranger } from './Arranger.tsx';
import { CardPanel } from './CardPanel.tsx';
import { CoachAdvice, SecondThought, Why } from './Coach.tsx';
import { useGame } from './game-context.ts';
import { currentAdvice, type Coached } from './use-advice.ts';
import { useRoomy } from './use-roomy.ts';

/** What lies beside the table or over it, in either phase: the coach, the card, and the rack to arrange. */
export function Aside({
  coached,
  onChoose,
}: {
  coached?: Coached;
  onChoose: Selection['choose'];
}): JSX.Element {
  const { hand, hints, saved, keep } = useGame();
  const isRoomy = useRoomy();
  // A move is drawn first, then the card.
  const view = useDeferredValue(hand.view);
  const lead = useDeferredValue(saved.pinned ? undefined : currentAdvice(coached)?.hand?.line.id);
  const card = (
    <CardPanel
      view={view}
      hints={hints}
      lead={lead}
      pinned={saved.pinned}
      onPin={(pinned) => keep({ pinned })}
    />
  );
  const title = view.variant === 'classic' ? 'How Classic scores' : 'The card';
  return (
    <>
      {isRoomy && (
        <div className="aside">
          {coached && <CoachAdvice coached={coached} onChoose={onChoose} />}
          <section className="card-beside" aria-label={title} tabIndex={0}>
            <h2 className="unseen">{title}</h2>
            {card}
          </section>
        </div>
      )}
      <Dialog name="card" title={title}>
        {card}
      </Dialog>
      <Dialog name="why" title="The coach’s thinking">
        <Why coached={coached} />
      </Dialog>
      <Dialog name="arrange" title="Arrange your rack">
        <Arranger />
      </Dialog>
    </>
  );
}

/** The one line of help that stays in sight just over the rack. */
export function AboveRack({ coached, doubt }: { coached?: Coached; doubt?: Remark }): JSX.Element {
  const { hand, hints, saved } = useGame();
  const isRoomy = useRoomy();
  if (doubt) return <SecondThought {...doubt} />;
  if (coached && !isRoomy) return <CoachAdvice coached={coached} />;
  return (
    <Aim view={hand.view} hints={hints} pinned={saved.pinned} lead={currentAdvice(coached)?.hand?.line.id} />
  );
}
