import type { JSX } from 'react';
import { NearHand } from '#components/board/NearHand.tsx';
import { openDialog } from '#links/history.ts';
import { classicProgressWords } from '#teaching/coach/play-advice.ts';
import type { CardPanelProps } from './CardPanel.tsx';
import { useRoomy } from './use-roomy.ts';

/** The hand that the learner is building, pictured over the rack. It holds its room while the coach is still looking. */
export function Aim({ view, match, pinned }: CardPanelProps): JSX.Element {
  const isRoomy = useRoomy();
  return (
    <div className={`aim ${view.variant}`} role="group" aria-label="Your hand">
      {view.variant === 'classic' && <p>{classicProgressWords(view)}</p>}
      {match && (
        <button onClick={() => openDialog('hand')}>
          <NearHand
            match={match}
            label={match.line.id === pinned ? 'Pinned' : 'Your hand'}
            isStrip
            hasNote={isRoomy}
          />
        </button>
      )}
    </div>
  );
}
