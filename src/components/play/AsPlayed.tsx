import type { JSX } from 'react';
import { readSaved, save } from '#browser/store.ts';

/** The way back from "Try again from here". */
export function AsPlayed({ id, onRestored }: { id: string; onRestored: () => void }): JSX.Element | null {
  const saved = readSaved().get('game', id)?.value;
  if (!saved?.asPlayed) return null;
  const { asPlayed, ...game } = saved;
  return (
    <button
      className="button"
      onClick={() => {
        save('game', id, { ...game, moves: asPlayed.moves, play: asPlayed.play, justMoved: false });
        onRestored();
      }}
    >
      Back to my first try
    </button>
  );
}
