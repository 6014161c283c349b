import { useMachine } from '@xstate/react';
import { useEffect } from 'react';
import { useStepKeys } from '#components/ui/use-step-keys.ts';
import type { TableRules } from '#engine/table-rules.ts';
import { counterMachine } from '#machines/counter.ts';
import type { Place } from '#storage/bookmark.ts';
import { isStep } from '#teaching/narration/counter-stages.ts';

/** The counter machine, kept in storage and driven by the keyboard too. */
export function useCounter(
  place: Place<'counter'>,
  tableRules: TableRules,
  /** Help lies over it. */
  isCovered: boolean,
): ReturnType<typeof useMachine<typeof counterMachine>> {
  const machine = useMachine(
    counterMachine.provide({
      actions: { notePlace: ({ context }) => void place.save({ steps: context.trail }) },
    }),
    { input: { tableRules, trail: place.read()?.steps.filter(isStep) ?? [] } },
  );
  const [state, send] = machine;

  useEffect(() => send({ type: 'TABLE_RULES', tableRules }), [tableRules, send]);

  const forward = state.matches('deciding') ? 'CONTINUE' : 'NEXT';
  useStepKeys(isCovered ? null : (isForward) => send({ type: isForward ? forward : 'BACK' }));

  return machine;
}
