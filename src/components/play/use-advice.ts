import { useCallback } from 'react';
import { withoutCard } from '#browser/workers/calls.ts';
import { coach } from '#browser/workers/coach.ts';
import { chosenLevel } from '#browser/workers/opponents.ts';
import { useLoaded, type Loaded } from '#components/ui/use-loaded.ts';
import type { Advice } from '#teaching/coach/advice.ts';
import { useGame } from './game-context.ts';

/** The value is null while there is no choice to make. */
export type Coached = Loaded<Advice | null>;

/** Undefined while the coach is off. A move is drawn first, and the advice follows. */
export function useAdvice(hasChoice: boolean): Coached | undefined {
  const { hand, hints, isCoached, saved } = useGame();
  const [view, pinned] = [hand.view, saved.pinned];
  const isOn = isCoached && hints && !hand.state.matches({ charleston: 'done' });
  const opponents = chosenLevel();
  const ask = useCallback(
    () => coach.ask('advise', view.card, { view: withoutCard(view), pinned, opponents }),
    [view, pinned, opponents],
  );
  const coached = useLoaded(isOn && hasChoice ? ask : null);
  return isOn ? { ...coached, value: hasChoice ? coached.value : null } : undefined;
}

/** The advice, unless it is about an earlier move. */
export const currentAdvice = (coached?: Coached): Advice | undefined =>
  (coached?.isCurrent && coached.value) || undefined;
