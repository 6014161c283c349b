import { href } from '../../browser/links.ts';
import { readSaved } from '../../browser/store.ts';
import { ONLY } from '../../storage/records.ts';
import { whereNext, type Standing } from '../../teaching/lessons/course.ts';
import { RECAP } from '../../teaching/lessons/step.ts';
import { pagePath } from '../../teaching/sections.ts';

function readStanding(): Standing {
  const saved = readSaved();
  return {
    finished: saved.all('lesson').map(({ id }) => id),
    places: saved
      .all('lesson-place')
      .map(({ id, value: { step } }) => ({ lesson: id, step: step === RECAP ? undefined : step })),
    known: saved.get('placement', ONLY)?.value.known ?? [],
  };
}

/** Points a "start learning" link to where she left off. The link lists the course in `data-lessons`. */
export function leadOn(link: HTMLAnchorElement): void {
  const lessons: [slug: string, title: string][] = JSON.parse(link.dataset.lessons ?? '[]');
  const slugs = lessons.map(([slug]) => slug);
  const standing = readStanding();
  const next = whereNext(slugs, standing);
  const at = slugs.indexOf(next?.lesson ?? '');
  link.href = href(next ? pagePath('lessons', next.lesson) + (next.step ? `#${next.step}` : '') : '/quiz/');
  const name = at === 0 && !next?.step ? 'lesson 1' : `lesson ${at + 1}: ${lessons[at]?.[1]}`;
  link.textContent = next ? `${next.step ? 'Continue' : 'Start'} ${name}` : 'Lessons done. Take the quiz';
}
