import { useEffect, useState, type ReactNode } from 'react';
import { InlineButton } from '#components/ui/Button.tsx';
import { changePlaySettings, chooseHelp, usePlaySettings, type Help } from './settings.ts';

/** About a whole hand's worth. */
const ENOUGH_FOLLOWED = 20;

const OFFERS: Partial<Record<Help, { next: Help; words: string; label: string }>> = {
  show: { next: 'hint', words: 'You’re getting the hang of it.', label: 'Try it with only hints' },
  hint: { next: 'own', words: 'You keep finding my moves.', label: 'Try it on my own' },
};

/** Offers the next level of help in place of its children, once, to a learner who has followed the coach for a while. */
export function NextLevel({ help, children }: { help?: Help; children: ReactNode }): ReactNode {
  const { followed = 0, offered = [] } = usePlaySettings();
  const [offer] = useState(() => {
    const due = help && followed >= ENOUGH_FOLLOWED ? OFFERS[help] : undefined;
    return due && !offered.includes(due.next)
      ? { ...due, from: help, offered: [...offered, due.next] }
      : undefined;
  });
  useEffect(() => offer && changePlaySettings({ offered: offer.offered }), [offer]);
  if (!offer || offer.from !== help) return children;
  return (
    <>
      {offer.words} <InlineButton onClick={() => chooseHelp(offer.next)}>{offer.label}</InlineButton>
    </>
  );
}
