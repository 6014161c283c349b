import { readSaved, save } from '#browser/store.ts';
import { useSaved } from '#components/ui/use-saved.ts';
import { ONLY, type ValueOf } from '#storage/records.ts';

export type PlaySettings = ValueOf<'play-settings'>;

/** How long each of the others' moves is left on show, in milliseconds. */
export const PACES = [
  { value: 3000, label: 'Slow' },
  { value: 1600, label: 'Medium' },
  { value: 500, label: 'Quick' },
];

const USUAL: PlaySettings = { pause: 1600, asks: 'if-able', isAloud: false };

export const readPlaySettings = (saved = readSaved()): PlaySettings =>
  saved.get('play-settings', ONLY)?.value ?? USUAL;

export function usePlaySettings(): [PlaySettings, (change: Partial<PlaySettings>) => void] {
  const settings = readPlaySettings(useSaved());
  return [settings, (change) => save('play-settings', ONLY, { ...settings, ...change })];
}
