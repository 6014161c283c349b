import type { JSX } from 'react';
import { canSpeak, speak } from '#browser/speech.ts';
import { Check, Options } from '#components/ui/Options.tsx';
import { PACES, usePlaySettings } from './settings.ts';

export function PaceSettings(): JSX.Element {
  const [{ pause, asks, isAloud }, change] = usePlaySettings();
  function setAloud(value: boolean): void {
    change({ isAloud: value });
    // An iPhone speaks later only if its first words come from a tap.
    if (value) speak('Discards will be named aloud.');
  }
  return (
    <>
      <Options
        legend="The others’ pace"
        value={pause}
        options={PACES}
        onChange={(value) => change({ pause: value })}
      />
      <Options
        legend="Wait for me"
        value={asks}
        options={
          [
            { value: 'if-useful', label: 'Only when a tile is worth calling' },
            { value: 'if-able', label: 'Whenever I could call' },
            { value: 'always', label: 'At every discard, so it is no hint' },
          ] as const
        }
        onChange={(value) => change({ asks: value })}
      />
      {canSpeak() && <Check label="Name each discard aloud" checked={isAloud} onChange={setAloud} />}
    </>
  );
}
