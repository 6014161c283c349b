import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent } from 'react';
import type { TableRules } from '../../engine/table-rules.ts';
import { counterMachine } from '../../machines/counter.ts';
import type { Place } from '../../storage/place.ts';
import { isStep } from '../../teaching/counter-steps.ts';

/** The counter machine, kept in storage and driven by the keyboard too. */
export function useCounter(
  place: Place<'counter'>,
  tableRules: TableRules,
): ReturnType<typeof useMachine<typeof counterMachine>> {
  const machine = useMachine(
    counterMachine.provide({
      actions: { notePlace: ({ context }) => void place.save({ steps: context.trail }) },
    }),
    { input: { tableRules, trail: place.read()?.steps.filter(isStep) ?? [] } },
  );
  const [state, send] = machine;

  useEffect(() => send({ type: 'TABLE_RULES', tableRules }), [tableRules, send]);

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.target instanceof HTMLInputElement) return;
    if (state.matches('helping') || event.altKey || event.ctrlKey || event.metaKey) return;
    const onControl = event.target instanceof Element && event.target.closest('button, a');
    const forward = ['ArrowRight', 'ArrowDown'].includes(event.key) || (event.key === ' ' && !onControl);
    if (!forward && !['ArrowLeft', 'ArrowUp'].includes(event.key)) return;
    event.preventDefault();
    if (!event.repeat) send({ type: !forward ? 'BACK' : state.matches('deciding') ? 'CONTINUE' : 'NEXT' });
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);

  return machine;
}
