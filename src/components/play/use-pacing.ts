import { useEffect, useLayoutEffect } from 'react';
import { canSpeak, speak } from '#browser/speech.ts';
import type { Hand } from '#components/shared/hand/use-hand.ts';
import { useOpenDialog } from '#components/ui/use-history.ts';
import { useLoaded } from '#components/ui/use-loaded.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { soundCalls } from '#engine/play/slips.ts';
import { tileName } from '#engine/tiles.ts';
import type { AnswerView } from '#engine/view.ts';
import { asksOf, usePlaySettings } from './settings.ts';

// The chart must decide at once whether to stop, so this one judgment is made on the page and not in the worker.
const loadJudgment = (): Promise<typeof import('#teaching/coach/judgment.ts')> =>
  import('#teaching/coach/judgment.ts');

/** Tells the chart how fast the others play and which discards to stop for, and names discards aloud if asked to. */
export function usePacing({ actor, view: { phase } }: Hand, isTest: boolean, pinned?: string): void {
  const settings = usePlaySettings();
  const { pause, isAloud } = settings;
  const asks = asksOf(settings, isTest);
  const { value: judgment, retry } = useLoaded(
    asks === 'if-useful' && phase === 'play' ? loadJudgment : null,
  );
  const isHeld = useOpenDialog() !== null || (asks === 'if-useful' && !judgment && !retry);
  useLayoutEffect(() => {
    function isAsked(view: AnswerView): boolean {
      if (asks === 'always' || legalMoves(view, 'mahjong').length > 0) return true;
      return judgment ? judgment.isWorthTaking(view, pinned) : soundCalls(view).length > 0;
    }
    actor.send({ type: 'PACE', pacing: { pause, isHeld, isAsked } });
  }, [actor, pause, isHeld, asks, judgment, pinned]);
  useEffect(
    () => actor.on('discarded', ({ tile }) => isAloud && canSpeak() && speak(tileName(tile))).unsubscribe,
    [actor, isAloud],
  );
}
