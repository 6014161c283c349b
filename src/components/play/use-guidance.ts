import { useCallback, useEffect, useMemo, type Dispatch, type SetStateAction } from 'react';
import { fetchAhead } from '#browser/in-use.ts';
import { coach } from '#browser/workers/coach.ts';
import { chosenLevel, opponentMove } from '#browser/workers/opponents.ts';
import type { Hand } from '#components/shared/hand/use-hand.ts';
import { useLoaded, type Loaded } from '#components/ui/use-loaded.ts';
import { nextView, withMove, type GameLog } from '#engine/game-log.ts';
import type { Move } from '#engine/game.ts';
import type { SeatView } from '#engine/view.ts';
import { moveFor, PLAIN_PLAYER } from '#players/strategy.ts';
import type { Guidance } from '#teaching/coach/guidance.ts';
import type { SavedGame } from './game-context.ts';

interface Wanting {
  /** The learner has asked for help before moving. */
  isOn: boolean;
  /** There is a choice to make, or the card is in sight. */
  isWanted: boolean;
  /** Is told of each hand that the coach names. */
  setSaved: Dispatch<SetStateAction<Partial<SavedGame>>>;
}

export interface Guided extends Loaded<Guidance> {
  /** The key of the hand that the coach is playing for. */
  aim?: string;
}

/** The learner's next view in the Charleston, once the others have answered this move. */
async function viewAfter(before: GameLog, move: Move): Promise<SeatView> {
  for (let log = withMove(before, move); ;) {
    const view = nextView(log, move.seat);
    if (view.seat === move.seat || view.phase !== 'charleston') return view;
    log = withMove(log, await opponentMove(view));
  }
}

/** Long enough for a move to be drawn first. */
const AFTER_MOVE_MS = 150;

/** Returns a way to call it off. */
function whenIdle(work: () => Promise<void>): () => void {
  const timer = setTimeout(fetchAhead, AFTER_MOVE_MS, work);
  return () => clearTimeout(timer);
}

/** The coach's guidance on the learner's view. */
export function useGuidance(
  { view, state }: Hand,
  { aims = [], pinned }: Partial<SavedGame>,
  { isOn, isWanted, setSaved }: Wanting,
): Guided {
  const { log } = state.context;
  const at = log.moves.length;
  const earlier = aims.findLast((aim) => aim.at < at)?.key;
  const opponents = chosenLevel();
  const question = useMemo(() => ({ view, earlier, pinned, opponents }), [view, earlier, pinned, opponents]);
  const load = useCallback(async () => {
    const guidance = await coach.ask('guide', question.view.card, question);
    const key = guidance.aim;
    const named = key && key !== question.earlier ? [{ at, key }] : [];
    setSaved((saved) => ({ ...saved, aims: [...(saved.aims ?? []).filter((aim) => aim.at < at), ...named] }));
    return guidance;
  }, [question, at, setSaved]);
  const isAsking = isOn && (isWanted || (!earlier && view.card.length > 0 && view.phase !== 'over'));
  const loaded = useLoaded(isAsking ? load : null);

  const askedAhead = isAsking && !loaded.isCurrent ? coach.known('guide', view.card, question) : undefined;
  const ready = loaded.isCurrent ? loaded.value : askedAhead;
  const aim = ready?.aim ?? earlier;

  // While the learner thinks, the others and the coach answer the likeliest move, so that the tap waits for nobody.
  const likeliest = ready?.advice?.move;
  useEffect(() => {
    if (view.task !== 'draw' && (view.phase !== 'charleston' || view.task === 'wait')) return;
    return whenIdle(async () => {
      const next = await viewAfter(log, likeliest ?? moveFor(view, PLAIN_PLAYER));
      if (isOn && next.seat === view.seat && next.task !== 'look')
        await coach.ask('guide', next.card, { ...question, view: next, earlier: aim });
    });
  }, [question, isOn, view, log, likeliest, aim]);

  return { ...loaded, value: ready ?? loaded.value, isCurrent: ready !== undefined, aim };
}
