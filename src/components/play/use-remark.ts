import { useMemo, useState } from 'react';
import { coach } from '#browser/workers/coach.ts';
import type { Hand } from '#components/shared/hand/use-hand.ts';
import { useLoaded } from '#components/ui/use-loaded.ts';
import type { Move } from '#engine/game.ts';
import type { HandEvent } from '#machines/hand.ts';
import type { LiveView } from '#players/rating.ts';
import type { Advice } from '#teaching/coach/advice.ts';
import { isSameMove } from '#teaching/coach/grades.ts';
import { toGo } from '#teaching/coach/play-advice.ts';
import type { Remark } from '#teaching/coach/remark.ts';
import { changePlaySettings, usePlaySettings, type Help } from './settings.ts';

interface Remarked {
  /** Sends an event to the chart, and has the coach look over a move. */
  send: (event: HandEvent) => void;
  /** About the learner's last move, until the next. */
  costly?: Remark;
  praise?: string;
}

const UNGRADED: Move['type'][] = ['look', 'draw', 'agree', 'stop', 'mahjong'];

/** What the coach says after a move. `advice` is for the move that is about to be made. */
export function useRemark(hand: Hand, help: Help | undefined, pinned?: string, advice?: Advice): Remarked {
  const { view, state } = hand;
  const { followed = 0 } = usePlaySettings();
  const [last, setLast] = useState<{ view: LiveView; move: Move; isSame: boolean }>();

  function send(event: HandEvent): void {
    hand.send(event);
    if (!('seat' in event) || view.phase === 'over' || !help) return;
    // The move may have been refused, or have come while the chart was busy.
    if (!hand.actor.getSnapshot().context.log.moves.includes(event)) return;
    const isChoice = !UNGRADED.includes(event.type);
    const isSame =
      isChoice && event.type !== 'let-go' && advice !== undefined && isSameMove(event, advice.move);
    if (isSame) changePlaySettings({ followed: followed + 1 });
    setLast(isChoice && help !== 'show' ? { view, move: event, isSame } : undefined);
  }

  const stands = last !== undefined && state.context.log.moves.includes(last.move);
  const look = useMemo(
    () =>
      stands && !last.isSame
        ? () => coach.ask('remark', last.view.card, { view: last.view, move: last.move, pinned })
        : null,
    [stands, last, pinned],
  );
  const { value: remark, isCurrent } = useLoaded(look);
  if (!stands) return { send };
  const { view: then, move, isSame } = last;
  // Only for passes has a small cost been measured, and found to be no worse than none.
  if (isCurrent && remark)
    return { send, costly: remark.band === 'small' && then.phase !== 'play' ? undefined : remark };
  const aimed = { ...then, card: pinned ? then.card.filter(({ id }) => id === pinned) : then.card };
  const isAsGood =
    help === 'hint' &&
    isCurrent &&
    then.variant === 'modern' &&
    move.type !== 'let-go' &&
    toGo(aimed, move) <= toGo(aimed);
  const praise = `That was a good ${move.type === 'add' ? 'kong' : move.type}.${isSame ? ' It’s just what I’d have done.' : ''}`;
  return { send, praise: help === 'hint' && (isSame || isAsGood) ? praise : undefined };
}
