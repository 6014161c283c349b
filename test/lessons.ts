// The project's own lessons, played through the engine.
import { readLessons } from '#build/content/lessons.ts';
import { CONTENT, ROOT } from './content.ts';

const ALL = readLessons(ROOT, CONTENT);
export const LESSONS = ALL.filter(({ part }) => part !== 'check');
export const CHECK = ALL.find(({ part }) => part === 'check');
export const lessonNamed = (id) => ALL.find((lesson) => lesson.id === id);

/** Between them these make each choice of each table rule. */
export const LEAGUE = { blind: 'arriving', emptySeat: false, mush: false };
export const HOUSE = { blind: 'across', emptySeat: true, mush: true };

export const plain = (paragraphs) =>
  paragraphs.map((runs) => runs.map((run) => run.term ?? run.text ?? run).join('')).join(' ');
