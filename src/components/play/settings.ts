import { useSyncExternalStore } from 'react';
import { onSaved, readSaved, save } from '#browser/store.ts';
import { ONLY, type ValueOf } from '#storage/records.ts';

export type PlaySettings = ValueOf<'play-settings'>;
export type Help = NonNullable<PlaySettings['help']>;

/** From most to least. */
export const HELP_LEVELS: Record<Help, string> = {
  show: 'Show me',
  hint: 'Give me a hint',
  own: 'On my own',
};

const USUAL: PlaySettings = { pause: 1600, isAloud: false };

const readPlaySettings = (): PlaySettings => readSaved().get('play-settings', ONLY)?.value ?? USUAL;

export const usePlaySettings = (): PlaySettings => useSyncExternalStore(onSaved, readPlaySettings);

export const changePlaySettings = (change: Partial<PlaySettings>): void =>
  save('play-settings', ONLY, { ...readPlaySettings(), ...change });

/** Until the learner says otherwise, a coach who is showing the way skips the discards that it would let go. */
export const asksOf = (
  { asks, help = 'show' }: PlaySettings,
  isTest = false,
): NonNullable<PlaySettings['asks']> => asks ?? (help === 'show' && !isTest ? 'if-useful' : 'if-able');

export const chooseHelp = (help: Help): void => changePlaySettings({ help, followed: 0 });
