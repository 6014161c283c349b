import type { Step } from './step.ts';

export const PARTS = {
  charleston: { title: 'The Charleston', about: 'All that you need to pass tiles with confidence.' },
  'what-to-pass': { title: 'What to pass', about: 'Read a card, choose a hand, and give little away.' },
  playing: { title: 'Playing the hand', about: 'From building the wall to calling “Mahjong!”' },
};
export type Part = keyof typeof PARTS;

/** What she has saved about the course. */
export interface Standing {
  finished: string[];
  /** Where she has been, most recent first. */
  places: { lesson: string; step?: string }[];
  /** The lessons that the check found her to know. */
  known: string[];
}

/** Where she left off, or else the next lesson that she has yet to learn. Undefined once there is none. */
export function whereNext(
  lessons: string[],
  { finished, places, known }: Standing,
): { lesson: string; step?: string } | undefined {
  const last = places.find(({ lesson }) => lessons.includes(lesson));
  if (last && !finished.includes(last.lesson)) return last;
  const from = last ? lessons.indexOf(last.lesson) : 0;
  const lesson = [...lessons.slice(from), ...lessons].find(
    (each) => !finished.includes(each) && !known.includes(each),
  );
  return lesson ? (places.find((place) => place.lesson === lesson) ?? { lesson }) : undefined;
}

/** What the check finds, from the steps that she could not answer. One miss is enough to need a lesson. */
export function placementOf(asked: Step[], missed: Step[]): { known: string[]; needed: string[] } {
  const lessonsOf = (steps: Step[]): string[] => [...new Set(steps.flatMap(({ needs = [] }) => needs))];
  const needed = lessonsOf(missed);
  return { needed, known: lessonsOf(asked).filter((lesson) => !needed.includes(lesson)) };
}
