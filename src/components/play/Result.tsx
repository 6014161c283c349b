import type { JSX } from 'react';
import { PaperLine } from '#components/board/LineParts.tsx';
import { NearHand } from '#components/board/NearHand.tsx';
import { Shown } from '#components/board/Places.tsx';
import { Tiles } from '#components/board/Tile.tsx';
import { Itemized, ReadingFigures } from '#components/shared/payments/ScoreParts.tsx';
import { RuleNote } from '#components/shared/ruling/RuleNote.tsx';
import { MinorButton, PrimaryButton } from '#components/ui/Button.tsx';
import { SCORINGS } from '#engine/classic/scorings.ts';
import { seatBefore, type Outcome, type Winnings } from '#engine/play/outcome.ts';
import { bySeat, SEAT_NAMES, SEATS, type Seat } from '#engine/seats.ts';
import { sortTiles } from '#engine/tiles.ts';
import type { OverView } from '#engine/view.ts';
import { openDialog } from '#links/history.ts';
import { lineNote } from '#teaching/narration/card-words.ts';
import { nameOf } from '#teaching/narration/play-talk.ts';
import { nextDealWords, paymentWords, rulesBehind } from '#teaching/narration/result-talk.ts';
import { whereIs } from '#teaching/narration/words.ts';
import { useGame, type SavedGame } from './game-context.ts';
import { UndoButton } from './Tools.tsx';
import './result.css';

/** The learner's wind in the next hand, and the running totals under the winds that everyone will then have. */
export interface NextHand {
  seat: Seat;
  earlier: NonNullable<SavedGame['earlier']>;
}

const signed = (points: number): string => (points > 0 ? `+${points}` : String(points).replace('-', '−'));

function WinningHand({ winnings }: { winnings: Winnings }): JSX.Element {
  return 'score' in winnings ? (
    <>
      <ReadingFigures reading={winnings.score.reading} />
      <Itemized score={winnings.score} scoring={SCORINGS.classic} />
    </>
  ) : (
    <>
      <PaperLine line={winnings.match.line}>{lineNote(winnings.match.line)}</PaperLine>
      <NearHand match={winnings.match} />
    </>
  );
}

interface ResultProps {
  view: OverView;
  outcome: Outcome;
  onNextHand: (next: NextHand) => void;
}

export function Result({ view, outcome, onNextHand }: ResultProps): JSX.Element {
  const { seat: you, win, racks, board } = view;
  const { winnings, gains, nextDealer } = outcome;
  const { hands, totals: before } = useGame().saved.earlier ?? { hands: 0, totals: bySeat(() => 0) };
  const totals = bySeat((seat) => before[seat] + gains[seat]);
  const next: NextHand = {
    seat: SEATS.find((seat) => seatBefore(seat, nextDealer) === you) ?? you,
    earlier: { hands: hands + 1, totals: bySeat((seat) => totals[seatBefore(seat, nextDealer)]) },
  };

  return (
    <div className="ending">
      <div className="stack">
        {winnings && (
          <section className="stack" aria-label="The winning hand">
            <WinningHand winnings={winnings} />
          </section>
        )}
        <table className="payments">
          <caption>Who pays what</caption>
          <thead>
            <tr>
              <th scope="col">Player</th>
              <th scope="col">This hand</th>
              <th scope="col">{hands === 0 ? 'Total' : `${hands + 1} hands`}</th>
            </tr>
          </thead>
          <tbody>
            {SEATS.map((seat) => (
              <tr key={seat}>
                <th scope="row">
                  {nameOf(seat, you)}
                  <small>
                    {win &&
                      winnings &&
                      (seat === win.seat ? 'The winner' : paymentWords(winnings, win, seat, you))}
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
          {nextDealWords(view, outcome)} You will be {SEAT_NAMES[next.seat]}.
        </p>
      </div>
      <section className="stack" aria-labelledby="four-racks">
        <h3 id="four-racks">All four racks</h3>
        {SEATS.map((seat) => (
          <figure className="felt stack" key={seat}>
            <figcaption>
              <b>{nameOf(seat, you)}</b>, {seat === you ? SEAT_NAMES[seat] : whereIs(seat, you)}
            </figcaption>
            <Tiles groups={[sortTiles(racks[seat])]} />
            {board.exposures[seat].length + board.bonus[seat].length > 0 && (
              <div className="place">
                Laid down: <Shown board={board} seat={seat} />
              </div>
            )}
          </figure>
        ))}
      </section>
      <div className="ending-controls">
        <PrimaryButton onClick={() => onNextHand(next)}>Next hand</PrimaryButton>
        <MinorButton onClick={() => openDialog('review')}>Review</MinorButton>
        <UndoButton />
        <MinorButton onClick={() => openDialog('more')}>More</MinorButton>
      </div>
    </div>
  );
}
