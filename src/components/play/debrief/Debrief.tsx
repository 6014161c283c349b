import { use, useCallback, useMemo, useState, type JSX } from 'react';
import { withoutCard } from '#browser/workers/calls.ts';
import { coach } from '#browser/workers/coach.ts';
import { chosenLevel } from '#browser/workers/opponents.ts';
import { NearHand } from '#components/board/NearHand.tsx';
import { Tiles } from '#components/board/Tile.tsx';
import { StopNote } from '#components/shared/advice/AdviceParts.tsx';
import { RuleNote } from '#components/shared/ruling/RuleNote.tsx';
import { Sheet } from '#components/ui/Dialog.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { ShortRulesContext } from '#components/ui/Island.tsx';
import { useAnswer } from '#components/ui/use-answer.ts';
import { logOf, turnsOf, type GameLog, type Turn } from '#engine/game-log.ts';
import { SEAT_NAMES, type Seat } from '#engine/seats.ts';
import { sortTiles } from '#engine/tiles.ts';
import { href } from '#links/paths.ts';
import { makePlayText, parsePlayText } from '#storage/move-text.ts';
import { recapOf } from '#teaching/coach/recap.ts';
import type { Review } from '#teaching/coach/review.ts';
import type { RuleId } from '#teaching/rulings/record.ts';
import type { Desk, SavedGame } from '../desk.ts';
import { ChecksPasses } from '../PlayerSettings.tsx';
import { ChanceChart } from './ChanceChart.tsx';
import { Decisions } from './Decisions.tsx';
import { Passes } from './Passes.tsx';

interface DebriefProps {
  /** The Charleston. The play, if there was any, is read from the desk. */
  log: GameLog;
  seat: Seat;
  slips: string[];
  desk: Desk;
  /** Puts the game back to an earlier point. */
  onRetry: (earlier: Partial<SavedGame>) => void;
}

function Chances({
  review,
  helped,
  ...props
}: {
  review: Review;
  /** Who won on her discard, if anyone did. */
  helped?: Seat;
  turns: Turn[];
  onRetry: (turn: Turn) => void;
}): JSX.Element {
  const { points, decisions, hasFigures, isLastSound } = review;
  return (
    <>
      {points.length > 1 && (
        <section className="stack" aria-labelledby="chances">
          <h3 id="chances">Your chance of winning</h3>
          <ChanceChart {...review} />
          <p className="small quiet">
            {hasFigures
              ? 'After each of your moves: how often such a hand wins, played on the coach’s way.'
              : 'Your card has too few lines for the coach to give figures.'}{' '}
            The tiles that come to you move it as much as your choices do.
          </p>
        </section>
      )}
      <section className="stack" aria-labelledby="decisions">
        <h3 id="decisions">The decisions that mattered</h3>
        {decisions.length > 0 ? (
          <>
            <Decisions decisions={decisions} {...props} />
            <p className="small quiet">
              If you try again, your first try is kept. To go back to it, tap More at the table.
            </p>
          </>
        ) : (
          <p className="callout right">Every choice of yours was about as good as the coach’s.</p>
        )}
        {helped && (
          <p>
            Your last discard gave {SEAT_NAMES[helped]} Mahjong.
            {isLastSound && ' From what you could see, it was a fair choice.'}
          </p>
        )}
      </section>
    </>
  );
}

function Slips({ slips }: { slips: string[] }): JSX.Element {
  const shortRules = use(ShortRulesContext);
  const slipped = [...new Set(slips)].filter((rule): rule is RuleId => Object.hasOwn(shortRules, rule));
  return (
    <>
      <h3>Rule slips</h3>
      {slipped.length === 0 && <p className="callout right">None. Every move was legal.</p>}
      {slipped.map((rule) => (
        <div className="callout" key={rule}>
          <RuleNote id={rule} />
        </div>
      ))}
    </>
  );
}

export function Debrief({
  log,
  seat,
  slips,
  desk: { read, pinned, sheets },
  onRetry,
}: DebriefProps): JSX.Element {
  const [play] = useState(() => read()?.play);
  const whole = useMemo(
    () => logOf(log.start, [...log.moves, ...parsePlayText(play?.moves ?? '')]),
    [log, play],
  );
  const turns = useMemo(() => turnsOf(whole, seat), [whole, seat]);
  const { before, after, best, progress, passes } = useMemo(() => recapOf(log, seat), [log, seat]);
  const { card, variant } = log.start;
  const win = whole.game.phase === 'over' ? whole.game.win : null;
  const { answer: review, retry } = useAnswer(
    useCallback(() => {
      const sent = turns.map(({ view, move }) => ({ view: withoutCard(view), move }));
      return coach.ask('review', card, { turns: sent, pinned, opponents: chosenLevel() });
    }, [card, turns, pinned]),
  );

  function retryFrom({ move }: Turn): void {
    const earlier = whole.moves.slice(0, whole.moves.indexOf(move));
    const played = makePlayText(earlier.slice(log.moves.length));
    const asPlayed = read()?.asPlayed ?? { moves: log.moves as SavedGame['moves'], play };
    onRetry(
      earlier.length < log.moves.length
        ? { asPlayed, moves: earlier as SavedGame['moves'], justMoved: false, play: undefined }
        : { asPlayed, play: { slips: play?.slips ?? [], moves: played, isOver: false } },
    );
  }

  return (
    <Sheet title="How it went" isWhole onClose={sheets.close}>
      {retry && <NotLoaded what="The coach" onRetry={retry} />}
      <div className="review" aria-busy={!review && !retry}>
        {variant === 'modern' && !retry && (
          <div className="stack">
            {review ? (
              <Chances
                {...{ review, turns }}
                helped={win?.arrival.discarder === seat ? win.seat : undefined}
                onRetry={retryFrom}
              />
            ) : (
              <p className="thinking">The coach is looking back…</p>
            )}
          </div>
        )}
        <section className="stack" aria-labelledby="the-charleston">
          <h3 id="the-charleston">The Charleston</h3>
          <p>
            <b>Progress toward your nearest hand.</b> {progress} “To go” counts the tiles that it still needs.
          </p>
          {best && <NearHand match={best} />}
          {Object.entries({ 'Your rack as dealt': before, 'Your rack after the Charleston': after }).map(
            ([caption, rack]) => (
              <figure className="felt" key={caption}>
                <Tiles groups={[sortTiles(rack)]} compact />
                <figcaption>{caption}</figcaption>
              </figure>
            ),
          )}
          {passes.length > 0 && <Passes passes={passes} coached={review?.passes} />}
          {review?.stop && <StopNote advice={review.stop} />}
          {variant === 'modern' && (
            <>
              <ChecksPasses />
              <a href={href('/practice/puzzles/')}>Practice with puzzles: what would you pass?</a>
            </>
          )}
          <Slips slips={[...slips, ...(play?.slips ?? [])]} />
        </section>
      </div>
    </Sheet>
  );
}
