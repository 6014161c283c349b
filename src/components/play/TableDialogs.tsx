import type { JSX, ReactNode } from 'react';
import { NearHand } from '#components/board/NearHand.tsx';
import { AdviceDetail } from '#components/shared/advice/AdviceParts.tsx';
import { InlineButton } from '#components/ui/Button.tsx';
import { Dialog } from '#components/ui/Dialog.tsx';
import { lazy } from '#components/ui/lazy.tsx';
import type { Match } from '#engine/card/matcher.ts';
import { openDialog } from '#links/history.ts';
import type { Advice } from '#teaching/coach/advice.ts';
import { needsOf } from '#teaching/coach/rack-verdict.ts';
import type { CardPanelProps } from './CardPanel.tsx';
import { useRoomy } from './use-roomy.ts';

const CardPanel = lazy('The card', async () => (await import('./CardPanel.tsx')).CardPanel);

const titleOf = ({ view }: CardPanelProps): string =>
  view.variant === 'classic' ? 'How Classic scores' : 'The card';

export const CardBeside = (card: CardPanelProps): JSX.Element | false =>
  useRoomy() && (
    <section className="card-beside" aria-label={titleOf(card)} tabIndex={0}>
      <h2>{titleOf(card)}</h2>
      <CardPanel {...card} />
    </section>
  );

const LargeHand = ({ match }: { match: Match }): JSX.Element => (
  <div className="stack large-hand">
    <NearHand match={match} />
    <p>
      {match.line.concealed && 'It must stay concealed. '}
      {match.slots.length > 0 && match.distance > 0 && `You still need ${needsOf(match)}.`}
    </p>
  </div>
);

export const WhyButton = (): JSX.Element => (
  <InlineButton onClick={() => openDialog('why')}>Why?</InlineButton>
);

type TableDialogsProps = CardPanelProps & { advice?: Advice; children?: ReactNode };

/** What a tap on Card, on the pictured hand or on "Why?" opens. `children` go before the coach's thinking. */
export function TableDialogs({ advice, children, ...card }: TableDialogsProps): JSX.Element {
  return (
    <>
      <Dialog name="card" title={titleOf(card)}>
        <CardPanel {...card} />
      </Dialog>
      <Dialog name="hand" title="Your hand">
        {card.match && <LargeHand match={card.match} />}
      </Dialog>
      <Dialog name="why" title="The coach’s thinking">
        {children}
        {advice && <AdviceDetail advice={advice} />}
      </Dialog>
    </>
  );
}
