import type { JSX } from 'react';
import { matchLine, type Match } from '../../engine/card/matcher.ts';
import { goneFor, tilesIn } from '../../engine/play/board.ts';
import { holdingOf } from '../../engine/play/holding.ts';
import type { SeatView } from '../../engine/view.ts';
import { nearestHands } from '../../players/coach.ts';
import { classicStanding } from '../../teaching/play-advice.ts';
import { distanceWords, MatchTiles } from '../card/NearHand.tsx';
import type { Desk } from './desk.ts';

export function pinnedMatch(view: SeatView, id?: string): Match | undefined {
  const line = view.card.find((each) => each.id === id);
  return (
    line &&
    matchLine(line, view.rack, { exposed: tilesIn(view.board.exposures[view.seat]), seen: goneFor(view) })
  );
}

/** What she is playing for, kept in sight just over her rack: her pinned line, or else the nearest. */
export function Aim({
  view,
  desk: { pinned, hints, sheets },
}: {
  view: SeatView;
  desk: Desk;
}): JSX.Element | null {
  const chosen = pinnedMatch(view, pinned);
  if (!chosen && !hints) return null;
  const match = chosen ?? nearestHands(holdingOf(view), 1, goneFor(view))[0];
  return (
    <button className="aim" onClick={() => sheets.show('card')}>
      {view.variant === 'classic' ? (
        classicStanding(view)
      ) : !match ? (
        'No line can be made now: tiles that you need are on the table. Play on, and try not to throw the winner.'
      ) : (
        <>
          <span>
            {chosen ? 'Pinned' : 'Nearest'}: <b>{match.line.name}</b>, {distanceWords(match)}
            {match.line.concealed && ', concealed'}
          </span>
          {match.slots.length > 0 && <MatchTiles match={match} />}
        </>
      )}
    </button>
  );
}
