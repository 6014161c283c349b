import { useState, type JSX } from 'react';
import { ownCard } from '#browser/own-cards.ts';
import { MinorButton } from '#components/ui/Button.tsx';
import { useSaved } from '#components/ui/use-saved.ts';
import type { WrittenCard } from '#engine/card/card.ts';
import { isSameCard } from './opening.ts';

interface EarlierCardProps {
  card: WrittenCard;
  onRestart: () => void;
}

/** A game keeps the card that it began with, so it says when the learner has since edited or switched cards. */
export function EarlierCard({ card, onRestart }: EarlierCardProps): JSX.Element | null {
  const now = ownCard(useSaved());
  const [isDismissed, setDismissed] = useState(false);
  if (isDismissed || !now || isSameCard(card, now)) return null;
  return (
    <div className="callout stack" role="status">
      <p>
        Your card has changed, and this game is still on the earlier card. Your next deal will use the new
        one.
      </p>
      <div className="row fill">
        <MinorButton onClick={() => setDismissed(true)}>Finish this game</MinorButton>
        <MinorButton onClick={onRestart}>Start it over on the new card</MinorButton>
      </div>
    </div>
  );
}
