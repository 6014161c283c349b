import type { JSX } from 'react';
import { distanceWords, MatchTiles } from '#components/board/NearHand.tsx';
import type { SeatView } from '#engine/view.ts';
import { openDialog } from '#links/history.ts';
import { bestHandsLedBy, pinnedMatch } from '#players/best-hands.ts';
import { classicProgressWords } from '#teaching/coach/play-advice.ts';
import './aim.css';

export interface AimProps {
  view: SeatView;
  hints: boolean;
  /** The id of the line that the learner has pinned, and of the one that the coach has named. */
  pinned?: string;
  lead?: string;
}

/** What the learner is playing for: the pinned line, or else the likeliest. */
export function Aim({ view, pinned, hints, lead }: AimProps): JSX.Element | null {
  const chosen = pinnedMatch(view, pinned);
  if (!chosen && !hints) return null;
  const match = chosen ?? bestHandsLedBy(view, 1, lead)[0];
  return (
    <button className="aim" onClick={() => openDialog('card')}>
      {view.variant === 'classic' ? (
        classicProgressWords(view)
      ) : !match ? (
        'No line can be made now: tiles that you need are on the table. Play on, and try not to throw the winner.'
      ) : (
        <>
          <span>
            {chosen ? 'Pinned' : 'Best bet'}: <b>{match.line.name}</b>, {distanceWords(match)}
            {match.line.concealed && ', concealed'}
          </span>
          {match.slots.length > 0 && <MatchTiles match={match} />}
        </>
      )}
    </button>
  );
}
