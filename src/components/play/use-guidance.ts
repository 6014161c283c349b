import { useCallback, useEffect, useMemo, useState } from 'react';
import { withoutCard } from '#browser/workers/calls.ts';
import { coach } from '#browser/workers/coach.ts';
import { chosenLevel } from '#browser/workers/opponents.ts';
import type { Hand } from '#components/shared/hand/use-hand.ts';
import { useLoaded, type Loaded } from '#components/ui/use-loaded.ts';
import { nextView, withMove, type GameLog } from '#engine/game-log.ts';
import type { Seat } from '#engine/seats.ts';
import type { SeatView } from '#engine/view.ts';
import type { Asking } from '#teaching/coach/advice.ts';
import type { Guidance } from '#teaching/coach/guidance.ts';
import type { SavedGame } from './game-context.ts';

type Aims = NonNullable<SavedGame['aims']>;

export interface Guided extends Loaded<Guidance> {
  /** The key of the hand that the coach is playing for. */
  aim?: string;
  aims: Aims;
}

/** The learner's view once a draw is made, or everyone has looked. Neither is a choice, so the coach can think ahead. */
function viewAhead(log: GameLog, seat: Seat): SeatView {
  const view = nextView(log, seat);
  if (view.task === 'look')
    return viewAhead(withMove(log, { type: 'look', seat: view.seat, leave: [] }), seat);
  return view.task === 'draw' ? nextView(withMove(log, { type: 'draw', seat }), seat) : view;
}

const REMEMBERED = 8;

/** The coach's guidance on the learner's view, while it `isWanted`. It remembers the hands that the coach has named. */
export function useGuidance(
  { view, state }: Hand,
  saved: Partial<SavedGame>,
  isOn: boolean,
  isWanted: boolean,
): Guided {
  const { log, seat } = state.context;
  const [aims, setAims] = useState(saved.aims ?? []);
  const [known] = useState(() => new Map<string, Guidance>());
  const at = log.moves.length;
  const earlier = aims.findLast((aim) => aim.at < at)?.key;
  const [pinned, opponents] = [saved.pinned, chosenLevel()];
  const asking: Asking = useMemo(() => ({ pinned, earlier, opponents }), [pinned, earlier, opponents]);
  const keyFor = useCallback((seen: SeatView) => JSON.stringify([withoutCard(seen), asking]), [asking]);

  const ask = useCallback(
    async (seen: SeatView): Promise<Guidance> => {
      const key = keyFor(seen);
      const guidance =
        known.get(key) ?? (await coach.ask('guide', seen.card, { view: withoutCard(seen), ...asking }));
      if (known.size > REMEMBERED) known.clear();
      known.set(key, guidance);
      return guidance;
    },
    [known, keyFor, asking],
  );
  const load = useCallback(async () => {
    const guidance = await ask(view);
    const key = guidance.aim;
    if (key)
      setAims((all) => [...all.filter((aim) => aim.at < at), ...(key === earlier ? [] : [{ at, key }])]);
    return guidance;
  }, [ask, view, at, earlier]);
  const isAsking = isOn && (isWanted || (!earlier && view.card.length > 0 && view.phase !== 'over'));
  const loaded = useLoaded(isAsking ? load : null);

  useEffect(() => {
    const ahead = isOn && (view.task === 'look' || view.task === 'draw') && viewAhead(log, seat);
    // Only a head start. A failure is reported when the advice is due.
    if (ahead && ahead.seat === seat) ask(ahead).catch(() => undefined);
  }, [ask, isOn, view, log, seat]);

  const ready = loaded.isCurrent ? loaded.value : isAsking ? known.get(keyFor(view)) : undefined;
  return {
    ...loaded,
    value: ready ?? loaded.value,
    isCurrent: ready !== undefined,
    aims,
    aim: ready?.aim ?? earlier,
  };
}
