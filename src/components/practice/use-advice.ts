import { useDeferredValue, useMemo } from 'react';
import type { SeatView } from '../../engine/view.ts';
import type { Advice } from '../../teaching/advice.ts';
import type { Desk } from './desk.ts';

export interface Coached {
  /** The latest advice, which may be a moment behind the table. Null while she has no choice to make. */
  advice: Advice | null;
  /** It is about the table as it is now. */
  isCurrent: boolean;
}

/** Undefined while the coach is off. Her move is drawn first, and the advice follows. */
export function useAdvice(
  view: SeatView,
  { later, hints, isCoached }: Desk,
  isAsked: boolean,
): Coached | undefined {
  const isOn = isCoached && hints;
  const advised = useDeferredValue(isOn && isAsked ? view : null);
  const advice = useMemo(() => (advised && later?.adviceFor(advised)) ?? null, [advised, later]);
  return isOn ? { advice, isCurrent: advised === view } : undefined;
}

export const advisedTiles = (coached?: Coached): Advice['tiles'] | undefined =>
  coached?.isCurrent ? coached.advice?.tiles : undefined;
