import { useEffect, useLayoutEffect, useMemo, type JSX } from 'react';
import { canSpeak, speak } from '#browser/speech.ts';
import { useFocusOnChange } from '#components/ui/use-attention.ts';
import { useOpenDialog } from '#components/ui/use-history.ts';
import { outcomeOf } from '#engine/play/outcome.ts';
import { tileName } from '#engine/tiles.ts';
import type { AnswerView } from '#engine/view.ts';
import { isAskedAbout } from '#teaching/coach/judgment.ts';
import { resultWords } from '#teaching/narration/result-talk.ts';
import { useGame } from './game-context.ts';
import { Result, type NextHand } from './Result.tsx';
import { usePlaySettings } from './settings.ts';
import { Turns } from './Turns.tsx';

/** The practice table from East's first discard on. It also sets the pace of the other players. */
export function Play({
  takesFocus,
  onNextHand,
}: {
  takesFocus: boolean;
  onNextHand: (next: NextHand) => void;
}): JSX.Element {
  const { hand, saved } = useGame();
  const { view, actor } = hand;
  const [{ pause, asks, isAloud }] = usePlaySettings();
  const isHeld = useOpenDialog() !== null;
  useLayoutEffect(() => {
    const isAsked = (asked: AnswerView): boolean => isAskedAbout(asked, asks, saved.pinned);
    actor.send({ type: 'PACE', pacing: { pause, isHeld, isAsked } });
  }, [actor, pause, isHeld, asks, saved.pinned]);
  useEffect(
    () => actor.on('discarded', ({ tile }) => isAloud && canSpeak() && speak(tileName(tile))).unsubscribe,
    [actor, isAloud],
  );
  const end = useMemo(() => (view.phase === 'over' ? { view, outcome: outcomeOf(view) } : undefined), [view]);
  const words = end && resultWords(end.view, end.outcome);
  const resultRef = useFocusOnChange<HTMLDivElement>(end ?? null);
  return (
    <>
      <div className="result" role="status" aria-label="Result" tabIndex={-1} ref={resultRef}>
        {words && <h2>{words.headline}</h2>}
        {words && ' '}
        {words && <p>{words.story}</p>}
      </div>
      {view.phase === 'play' && <Turns view={view} takesFocus={takesFocus} />}
      {end && <Result view={end.view} outcome={end.outcome} onNextHand={onNextHand} />}
    </>
  );
}
