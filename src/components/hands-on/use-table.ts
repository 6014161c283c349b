import { useMachine } from '@xstate/react';
import { useDeferredValue } from 'react';
import type { ActorRefFrom, EventFromLogic, SnapshotFrom } from 'xstate';
import { saveAnswer } from '../../browser/store.ts';
import { tableMachine, type TableInput } from '../../machines/table.ts';

const savingSlips = tableMachine.provide({
  actions: {
    // Making the same slip again in one game says nothing new.
    noteSlip: ({ context: { refusal, slips } }) => {
      if (refusal?.rule && slips.indexOf(refusal.rule) === slips.length - 1) saveAnswer(refusal.rule, false);
    },
  },
});

export interface TableControl {
  state: SnapshotFrom<typeof tableMachine>;
  /** A tap has been taken, and `state` does not show it yet. */
  isBusy: boolean;
  send: (event: EventFromLogic<typeof tableMachine>) => void;
  actor: ActorRefFrom<typeof tableMachine>;
}

/** Drawing a move takes an old phone a while, so the tap is acknowledged first. */
export function useTable(input: TableInput): TableControl {
  const [latest, send, actor] = useMachine(savingSlips, { input });
  const state = useDeferredValue(latest);
  // The second half of a double tap would otherwise be judged against a table she has not seen.
  const isBehind = state.context.sitting !== latest.context.sitting;
  return {
    state,
    isBusy: state !== latest,
    send: (event) => (isBehind && event.type === 'MOVE' ? undefined : send(event)),
    actor,
  };
}
