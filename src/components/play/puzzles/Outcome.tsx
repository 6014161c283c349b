import type { JSX } from 'react';
import { AdviceDetail, AdviceWords, markedWords, StopNote } from '#components/shared/advice/AdviceParts.tsx';
import { RuleNote } from '#components/shared/ruling/RuleNote.tsx';
import { Mark } from '#components/ui/Mark.tsx';
import type { Move } from '#engine/game.ts';
import { isSameMove } from '#teaching/coach/grades.ts';
import type { Puzzle, PuzzleVerdict } from '#teaching/puzzles/puzzle.ts';
import { THEMES } from '#teaching/puzzles/themes.ts';

interface OutcomeProps {
  puzzle: Puzzle;
  move: Move;
  verdict: PuzzleVerdict;
}

export function Outcome({ puzzle, move, verdict: { isGood, reason, advice } }: OutcomeProps): JSX.Element {
  const isSame = isSameMove(move, advice.move);
  if (puzzle.view.task === 'decide') return <StopNote advice={advice} isSame={isSame} />;
  return (
    <div className={isGood ? 'callout verdict right' : 'callout verdict'}>
      {isGood ? (
        <p>
          <b>
            <Mark result="right" /> A good choice.
          </b>{' '}
          {isSame ? 'The coach would do the same.' : `${markedWords(advice)} Yours is about as good.`}
        </p>
      ) : (
        <p>
          <b>There is a better choice.</b> {reason}
        </p>
      )}
      <AdviceWords advice={advice} />
    </div>
  );
}

/** The hand that the coach had in mind, and what carries over to other racks. */
export function Lesson({ puzzle, verdict }: Omit<OutcomeProps, 'move'>): JSX.Element {
  const { idea, advice } = THEMES[puzzle.theme];
  return (
    <section className="stack" aria-labelledby="the-idea">
      <h3 id="the-idea">The idea</h3>
      <p>{idea}</p>
      <AdviceDetail advice={verdict.advice} />
      {advice && <RuleNote id={advice} />}
    </section>
  );
}
