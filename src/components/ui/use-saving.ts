import { useEffect, useEffectEvent } from 'react';
import type { Actor, AnyMachineSnapshot, AnyStateMachine, SnapshotFrom } from 'xstate';
import { recordAnswer } from '#browser/store.ts';
import type { Answered, Moved } from '#machines/events.ts';

/** Saves a chart's place whenever it moves, and records its answers. A page that another tab has overtaken does neither. */
export function useSaving<Chart extends AnyStateMachine>(
  actor: Actor<Chart>,
  bookmark: { isCurrent(): boolean },
  onMoved: (state: SnapshotFrom<Chart>) => void,
): void {
  const hear = useEffectEvent((event: Moved | Answered) => {
    const state = actor.getSnapshot();
    const { tags }: AnyMachineSnapshot = state;
    if (event.type === 'answered' && bookmark.isCurrent()) recordAnswer(event);
    // The computer players move in quick turn, and only the last of them need be saved.
    if (event.type === 'moved' && !tags.has('thinking')) onMoved(state);
  });
  useEffect(() => actor.on('*', (event) => hear(event)).unsubscribe, [actor]);
}
