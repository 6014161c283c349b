import type { Entry } from '../../search/entry.ts';
import { caveatOf, labelOf } from '../../teaching/labels.ts';
import { rulePath } from '../../teaching/rule-record.ts';
import { pagePath } from '../../teaching/sections.ts';
import { readContent, readPages, type MdxPage } from '../content/read.ts';
import { PAGE_SCHEMA, type RecordOf } from '../content/schemas.ts';
import { TOOLS } from './tools.ts';

function groupOf({ id, game, kind }: RecordOf<'rulings'>): Entry['group'] {
  if (id.startsWith('history-')) return 'history';
  return game === 'modern' && kind === 'advice' ? 'advice' : game;
}

function ruleEntry(rule: RecordOf<'rulings'>): Entry {
  const { id, question, answer, detail, asks, setting, sources } = rule;
  return {
    id,
    path: rulePath(rule),
    title: question,
    answer,
    detail,
    asks,
    setting,
    group: groupOf(rule),
    label: labelOf(rule),
    caveat: caveatOf(rule),
    source: sources[0],
  };
}

function termEntry({ id, term, also = [], meaning }: RecordOf<'glossary'>): Entry {
  return {
    id: `term:${id}`,
    path: `/glossary/#${id}`,
    title: `What does “${term}” mean?`,
    answer: meaning,
    asks: [term, ...also].flatMap((name) => [name, `what is ${name}`]),
    label: 'Glossary',
    group: 'term',
  };
}

function lessonEntry({ slug, frontmatter }: MdxPage): Entry {
  const { title, description } = PAGE_SCHEMA.parse(frontmatter);
  return {
    id: `lesson:${slug}`,
    path: pagePath('lessons', slug),
    title,
    answer: description,
    asks: [`${title} lesson`, `learn ${title}`, `teach me ${title}`],
    label: 'Lesson',
    group: 'lesson',
  };
}

/** Everything search can find. `root` is the project's folder. */
export function allEntries(root: URL): Entry[] {
  const { rulings, glossary } = readContent(root);
  const lessons = readPages(root).filter(({ section }) => section === 'lessons');
  return [...rulings.map(ruleEntry), ...glossary.map(termEntry), ...lessons.map(lessonEntry), ...TOOLS];
}
