import type { JSX } from 'react';
import { distanceWords, MatchTiles } from '#components/board/NearHand.tsx';
import type { SeatView } from '#engine/view.ts';
import { bestHandsLedBy, pinnedMatch } from '#players/best-hands.ts';
import { classicProgressWords } from '#teaching/coach/play-advice.ts';
import type { Desk } from './desk.ts';

/** What she is playing for, kept in sight just over her rack: her pinned line, or else the likeliest. */
export function Aim({
  view,
  desk: { pinned, hints, sheets },
  lead,
}: {
  view: SeatView;
  desk: Pick<Desk, 'pinned' | 'hints' | 'sheets'>;
  /** The id of the line that the coach has named. */
  lead?: string;
}): JSX.Element | null {
  const chosen = pinnedMatch(view, pinned);
  if (!chosen && !hints) return null;
  const match = chosen ?? bestHandsLedBy(view, 1, lead)[0];
  return (
    <button className="aim" onClick={() => sheets.show('card')}>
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
