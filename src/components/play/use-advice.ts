import { useMemo } from 'react';
import { withoutCard } from '#browser/workers/calls.ts';
import { coach } from '#browser/workers/coach.ts';
import { chosenLevel } from '#browser/workers/opponents.ts';
import { useAnswer, type Answered } from '#components/ui/use-answer.ts';
import type { SeatView } from '#engine/view.ts';
import type { Advice } from '#teaching/coach/advice.ts';
import type { Desk } from './desk.ts';

/** The answer is null while she has no choice to make. */
export type Coached = Answered<Advice | null>;

/** Undefined while the coach is off. Her move is drawn first, and the advice follows. */
export function useAdvice(
  view: SeatView,
  { hints, isCoached, pinned }: Desk,
  isAsked: boolean,
): Coached | undefined {
  const isOn = isCoached && hints;
  const opponents = chosenLevel();
  const coached = useAnswer(
    useMemo(
      () =>
        isOn && isAsked
          ? () => coach.ask('advise', view.card, { view: withoutCard(view), pinned, opponents })
          : null,
      [isOn, isAsked, view, pinned, opponents],
    ),
  );
  return isOn ? { ...coached, answer: isAsked ? coached.answer : null } : undefined;
}

export const advisedTiles = (coached?: Coached): Advice['tiles'] | undefined =>
  coached?.isCurrent ? coached.answer?.tiles : undefined;

/** The id of the line that the coach is speaking of, which the rest of the screen then puts first. */
export const advisedLine = (coached?: Coached): string | undefined =>
  coached?.isCurrent ? coached.answer?.hand?.line.id : undefined;
