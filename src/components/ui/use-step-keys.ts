import { useEffect, useEffectEvent } from 'react';

/** A presenter's clicker sends Page Down and Page Up. */
const FORWARD = ['ArrowRight', 'ArrowDown', 'PageDown'];
const BACK = ['ArrowLeft', 'ArrowUp', 'PageUp'];

/** Steps a whole-screen page from the keyboard. Null turns the keys off. */
export function useStepKeys(step: ((isForward: boolean) => void) | null): void {
  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target } = event;
    if (!step || target instanceof HTMLInputElement || event.altKey || event.ctrlKey || event.metaKey) return;
    const isOnControl = target instanceof Element && target.closest('button, a');
    const isForward = FORWARD.includes(key) || (key === ' ' && !isOnControl);
    if (!isForward && !BACK.includes(key)) return;
    event.preventDefault();
    if (!event.repeat) step(isForward);
  });
  useEffect(() => {
    addEventListener('keydown', onKey);
    return () => removeEventListener('keydown', onKey);
  }, []);
}
