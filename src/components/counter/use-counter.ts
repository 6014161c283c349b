import { useMachine } from '@xstate/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { readSaved, saveCounter } from '../../browser/store.ts';
import { isStep, type Step } from '../../teaching/counter-steps.ts';
import { counterMachine } from '../../machines/counter.ts';
import { useTableRules } from '../ui/hooks.ts';

/** After this long it is another game night, and the counter opens on the first pass. */
const PLACE_KEPT_MS = 12 * 60 * 60 * 1000;

function savedTrail(): Step[] {
  const { counter } = readSaved();
  return counter && Date.now() - counter.at < PLACE_KEPT_MS ? counter.steps.filter(isStep) : [];
}

/** The counter machine, kept in storage and driven by the keyboard too. */
export function useCounter(): ReturnType<typeof useMachine<typeof counterMachine>> {
  const tableRules = useTableRules();
  const [trail] = useState(savedTrail);
  const machine = useMachine(counterMachine, { input: { tableRules, trail } });
  const [state, send, actor] = machine;

  useEffect(() => send({ type: 'TABLE_RULES', tableRules }), [tableRules, send]);

  useEffect(() => {
    let last = actor.getSnapshot().context.trail;
    return actor.subscribe(({ context }) => {
      if (context.trail !== last) saveCounter(context.trail);
      last = context.trail;
    }).unsubscribe;
  }, [actor]);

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
