import type { JSX } from 'react';
import { chosenLevel } from '#browser/workers/opponents.ts';
import { Check, Options } from '#components/ui/Options.tsx';
import { LEVELS } from '#engine/levels.ts';
import { capitalized } from '#teaching/narration/words.ts';
import { usePlaySettings } from './settings.ts';

export function ChecksPasses(): JSX.Element {
  const [{ checksPasses = false }, change] = usePlaySettings();
  return (
    <Check
      label="Let the coach check each pass before it goes"
      checked={checksPasses}
      onChange={(value) => change({ checksPasses: value })}
    />
  );
}

/** For the modern game. Classic has one level of play, and its coach does not grade. */
export function PlayerSettings(): JSX.Element {
  const [, change] = usePlaySettings();
  return (
    <>
      <Options
        legend="How well the others play"
        value={chosenLevel()}
        options={LEVELS.map((value) => ({ value, label: capitalized(value) }))}
        onChange={(opponents) => change({ opponents })}
      />
      <ChecksPasses />
    </>
  );
}
