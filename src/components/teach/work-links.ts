// The links for one part of a class, or for its homework.
import type { CollectionEntry } from 'astro:content';
import { href, hrefWith } from '../../browser/links.ts';
import { THEMES } from '../../teaching/puzzles/themes.ts';
import { roundName } from '../../teaching/questions/plan.ts';
import { LESSONS } from '../lesson/course.ts';
import { recordsOf, toolOf } from '../site/content.ts';

export type Class = CollectionEntry<'classes'>['data'] & { number: number };
export type Work = Class['homework'];

export const CLASSES: Class[] = (await recordsOf('classes')).map((each, at) => ({ ...each, number: at + 1 }));

export const homeworkPath = ({ id }: Class): string => `/teach/homework/${id}/`;

export interface WorkLink {
  name: string;
  about: string;
  /** Where a pupil does it. */
  address: string;
  /** The teacher's other ways to use it, by name. */
  uses: Record<string, string>;
}

const projected = (link: Record<string, string>): WorkLink['uses'] => ({
  Project: hrefWith('/teach/projector/', link),
});

/** `code` gives every pupil the same round. */
export function linksFor(
  { lessons, deal, slide, puzzles, quiz, tools }: Work & { slide?: number },
  code: string,
): WorkLink[] {
  const links: WorkLink[] = LESSONS.filter(({ id }) => lessons.includes(id)).map(
    ({ number, title, description, path }) => ({
      name: `Lesson ${number}: ${title}`,
      about: description,
      address: href(path),
      uses: {},
    }),
  );
  if (deal)
    links.push({
      name: `Deal “${deal}”`,
      about: 'Play a whole hand against the computer. Tap Coach whenever you are stuck.',
      address: hrefWith('/practice/', { deal }),
      uses: {
        ...projected({ deal, ...(slide && { step: String(slide) }) }),
        Print: hrefWith('/teach/deal/', { deal }),
      },
    });
  if (puzzles)
    links.push({
      name: `Puzzles: ${THEMES[puzzles].title}`,
      about: 'Try three or four racks, and read the coach’s reasons.',
      address: hrefWith('/practice/puzzles/', { theme: puzzles }),
      uses: projected({ theme: puzzles, set: code }),
    });
  if (quiz)
    links.push({
      name: `Quiz: ${roundName(quiz)}`,
      about: 'Ten questions, each one explained.',
      address: hrefWith('/quiz/', { round: code, topic: quiz }),
      uses: projected({ round: code, topic: quiz }),
    });
  const pages = tools.map(toolOf).map(({ title, description, path }) => ({
    name: title,
    about: description,
    address: href(path),
    uses: {},
  }));
  return [...links, ...pages];
}

/** A class's handouts and deals, and its homework. */
export function printsFor(plan: Class): Pick<WorkLink, 'name' | 'address'>[] {
  const handouts = [...new Set(plan.parts.flatMap(({ tools }) => tools))]
    .map(toolOf)
    .filter(({ path }) => /^\/(teach|cheat-sheet)\//.test(path));
  return [
    ...handouts.map(({ title, path }) => ({ name: title, address: href(path) })),
    ...plan.parts.flatMap(({ deal }) =>
      deal ? { name: `Deal “${deal}”`, address: hrefWith('/teach/deal/', { deal }) } : [],
    ),
    { name: 'Homework', address: href(homeworkPath(plan)) },
  ];
}
