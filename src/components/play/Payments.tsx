import type { JSX } from 'react';
import { groupsShownBy } from '#components/board/Exposures.tsx';
import { PaperLine } from '#components/board/LineParts.tsx';
import { Tiles } from '#components/board/Tile.tsx';
import { Itemized, ReadingFigures } from '#components/shared/payments/ScoreParts.tsx';
import { RuleNote } from '#components/shared/ruling/RuleNote.tsx';
import { Fold } from '#components/ui/Fold.tsx';
import { SCORINGS } from '#engine/classic/scorings.ts';
import type { Outcome } from '#engine/play/outcome.ts';
import { SEAT_NAMES, SEATS, type Seat } from '#engine/seats.ts';
import { sortTiles } from '#engine/tiles.ts';
import type { OverView } from '#engine/view.ts';
import { lineNote } from '#teaching/narration/card-words.ts';
import { nextDealWords, paymentWords, rulesBehind } from '#teaching/narration/result-talk.ts';
import { playerName } from '#teaching/narration/words.ts';

interface PaymentsProps {
  view: OverView;
  outcome: Outcome;
  totals: Record<Seat, number>;
  /** How many the totals cover. */
  hands: number;
  nextSeat: Seat;
}

const signed = (points: number): string => (points > 0 ? `+${points}` : String(points).replace('-', '−'));

/** The sums behind a result, and everyone's tiles. */
export function Payments({ view, outcome, totals, hands, nextSeat }: PaymentsProps): JSX.Element {
  const { seat: you, win, racks, board } = view;
  const { winnings, gains } = outcome;
  return (
    <>
      {winnings && 'match' in winnings && (
        <PaperLine line={winnings.match.line}>{lineNote(winnings.match.line)}</PaperLine>
      )}
      {winnings && 'score' in winnings && <ReadingFigures reading={winnings.score.reading} />}
      {winnings && 'score' in winnings && <Itemized score={winnings.score} scoring={SCORINGS.classic} />}
      <table className="payments" aria-label="Who pays what">
        <thead>
          <tr>
            <th scope="col">Player</th>
            <th scope="col">This hand</th>
            <th scope="col">{hands === 1 ? 'Total' : `${hands} hands`}</th>
          </tr>
        </thead>
        <tbody>
          {SEATS.map((seat) => (
            <tr key={seat}>
              <th scope="row">
                {playerName(seat, you)}
                <small>
                  {win && winnings && (seat === win.seat ? 'The winner' : paymentWords(winnings, win, seat))}
                </small>
              </th>
              <td>{signed(gains[seat])}</td>
              <td>{signed(totals[seat])}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {rulesBehind(view, outcome).map((rule) => (
        <RuleNote key={rule} id={rule} form="statement" />
      ))}
      <p>
        {nextDealWords(view, outcome)} You will be {SEAT_NAMES[nextSeat]}.
      </p>
      <Fold summary="All four racks">
        {SEATS.map((seat) => (
          <figure key={seat}>
            <figcaption>{playerName(seat, you)}</figcaption>
            <Tiles groups={[sortTiles(racks[seat]), ...groupsShownBy(board, seat)]} compact />
          </figure>
        ))}
      </Fold>
    </>
  );
}
