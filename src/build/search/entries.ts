import { NO_RULING, OFF_TOPIC, type SearchResult } from '#search/entry.ts';
import { guidePath } from '#teaching/rulings/guide.ts';
import { caveatOf, labelOf } from '#teaching/rulings/labels.ts';
import { rulePath } from '#teaching/rulings/record.ts';
import { pagePath } from '#teaching/rulings/sections.ts';
import { readPages, type MdxPage } from '../content/files.ts';
import { readContent } from '../content/read.ts';
import { PAGE_SCHEMA, type Content, type RecordOf } from '../content/schemas.ts';

/** One record of the index, in words. */
export interface Entry {
  id: string;
  result?: SearchResult;
  /** What it calls itself. */
  names: string[];
  /** What people type to find it. */
  phrasings: string[];
}

const questionsAbout = (name: string): string[] => [`what is a ${name}`, `what does ${name} mean`];

function ruleEntry(rule: RecordOf<'rulings'>, { sources, guides, glossary }: Content): Entry {
  const { id, question, statement, more, doubt, but = {}, detail, asks, setting } = rule;
  const group = id.startsWith('history-') ? 'history' : rule.game;
  // A ruling that explains a word settles more than the glossary does, so it is asked for in the same ways.
  const ownWords = [question, statement, ...asks].join(' ').toLowerCase();
  const explained = glossary
    .filter((term) => term.rule === id)
    .flatMap(({ term, also = [] }) => [term, ...also])
    .filter((name) => ownWords.includes(name.toLowerCase()));
  const guide = guides.find(({ beside }) => beside.some((each) => each === id));
  const inItsGame = (line: string): string =>
    group === 'classic' && !/classic/i.test(line) ? `classic ${line}` : line;
  return {
    id,
    names: [question, ...explained],
    phrasings: [statement, more ?? [], doubt ?? [], detail ?? [], asks, explained.flatMap(questionsAbout)]
      .flat()
      .map(inItsGame),
    result: {
      id,
      path: rulePath(rule),
      title: statement,
      text: [more, doubt, ...Object.values(but)].filter(Boolean).join(' '),
      label: labelOf(rule),
      caveat: caveatOf(rule),
      source: sources.find((source) => source.id === rule.sources[0])?.name,
      group,
      setting,
      guide: guide && { path: guidePath(guide.id), title: guide.title },
    },
  };
}

const entryOf = (result: SearchResult, names: string[], phrasings: string[] = []): Entry => ({
  id: result.id,
  result,
  names,
  phrasings: [...phrasings, result.text ?? ''],
});

function termEntry({ id, term, also = [], meaning }: RecordOf<'glossary'>): Entry {
  const names = [term, ...also];
  const path = `/glossary/#${id}`;
  return entryOf(
    { id: `term:${id}`, path, title: term, text: meaning, label: 'Glossary', group: 'term' },
    names,
    names.flatMap(questionsAbout),
  );
}

function lessonEntry({ slug, frontmatter }: MdxPage): Entry {
  const { title, description: text } = PAGE_SCHEMA.parse(frontmatter);
  return entryOf(
    { id: `lesson:${slug}`, path: pagePath('lessons', slug), title, text, label: 'Lesson', group: 'lesson' },
    [`${title} lesson`],
    [`learn ${title}`, `teach me ${title}`],
  );
}

const toolEntry = ({ id, path, title, description: text }: RecordOf<'tools'>): Entry =>
  entryOf({ id, path, title, text, label: 'On this site', group: 'tool' }, [title]);

/** Everything search can find, and the two ways of finding nothing. `root` is the project's folder. */
export function allEntries(root: URL): Entry[] {
  const content = readContent(root);
  const written = Map.groupBy(content.phrasings, ({ id }) => id);
  return [
    ...content.rulings.map((rule) => ruleEntry(rule, content)),
    ...content.glossary.map(termEntry),
    ...readPages(root, 'lessons').map(lessonEntry),
    ...content.tools.map(toolEntry),
    ...[OFF_TOPIC, NO_RULING].map((id): Entry => ({ id, names: [], phrasings: [] })),
  ].map((entry) => ({
    ...entry,
    phrasings: [...entry.phrasings, ...(written.get(entry.id) ?? []).flatMap(({ text }) => text.split('\n'))],
  }));
}
