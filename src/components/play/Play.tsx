import { useMemo, type JSX } from 'react';
import { useFocusOnChange } from '#components/ui/use-attention.ts';
import type { Game } from '#engine/game.ts';
import { outcomeOf } from '#engine/play/outcome.ts';
import type { Seat } from '#engine/seats.ts';
import { viewOf } from '#engine/view.ts';
import { canUndo } from '#machines/play.ts';
import { resultWords } from '#teaching/narration/result-talk.ts';
import type { Desk } from './desk.ts';
import { Result, type NextHand } from './Result.tsx';
import { Tools } from './Tools.tsx';
import { Turns } from './Turns.tsx';
import { usePlay } from './use-play.ts';

interface PlayProps {
  /** As the Charleston left it. */
  game: Game;
  seat: Seat;
  desk: Desk;
  takesFocus: boolean;
  /** Undoes her way back into the Charleston. Left out if there was none. */
  onLeave?: () => void;
  onNextHand: (next: NextHand) => void;
}

export function Play({ game, seat, desk, takesFocus, onLeave, onNextHand }: PlayProps): JSX.Element {
  const play = usePlay(game, seat, desk);
  const { context } = play.state;
  const view = useMemo(() => viewOf(context.log.game, seat), [context.log, seat]);
  const end = useMemo(() => (view.phase === 'over' ? { view, outcome: outcomeOf(view) } : undefined), [view]);
  const words = end && resultWords(end.view, end.outcome);
  const resultRef = useFocusOnChange<HTMLDivElement>(end ?? null);
  const undo = (): void => (canUndo(context) ? play.send({ type: 'UNDO' }) : onLeave?.());

  return (
    <>
      <div className="result" role="status" aria-label="Result" tabIndex={-1} ref={resultRef}>
        {words && (
          <>
            <h2>{words.headline}</h2> <p>{words.story}</p>
          </>
        )}
      </div>
      {view.phase === 'play' && (
        <Turns {...{ view, play, desk, takesFocus }} tools={<Tools desk={desk} hasCoach onUndo={undo} />} />
      )}
      {end && <Result {...end} {...{ desk, onNextHand }} onUndo={onLeave && undo} />}
    </>
  );
}
