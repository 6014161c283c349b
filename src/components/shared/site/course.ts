// The lessons, for pages.
import { pagePath } from '#teaching/rulings/sections.ts';
import { recordsOf } from './content.ts';

const ALL = await recordsOf('lessons');

export const CHECKS = ALL.filter(({ part }) => part === 'check');

export const LESSONS = ALL.filter(({ part }) => part !== 'check').map((lesson, at) => ({
  ...lesson,
  number: at + 1,
  path: pagePath('lessons', lesson.id),
}));

/** The way through the course, with as much of each lesson as it takes to link to it. */
export const OUTLINE = LESSONS.filter(({ optional }) => !optional).map(({ id, number, title, path }) => ({
  slug: id,
  number,
  title,
  path,
}));

/** Where the course ends. */
export const AFTER_THE_COURSE = { title: 'the practice table', path: '/practice/' };
