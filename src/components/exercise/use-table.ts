import { useMachine } from '@xstate/react';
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

export const useTable = (input: TableInput): ReturnType<typeof useMachine<typeof tableMachine>> =>
  useMachine(savingSlips, { input });
