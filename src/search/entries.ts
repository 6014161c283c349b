import { readdirSync, readFileSync } from 'node:fs';
import { GLOSSARY, type Term } from '../content/glossary.ts';
import { caveatOf, labelOf } from '../teaching/labels.ts';
import { RULE_IDS, RULES, rulePath, type RuleId } from '../content/rules/index.ts';
import type { Entry } from './entry.ts';
import { TOOLS } from './tools.ts';

function groupOf(id: RuleId): Entry['group'] {
  const { game, kind } = RULES[id];
  if (id.startsWith('history-')) return 'history';
  return game === 'modern' && kind === 'advice' ? 'advice' : game;
}

function ruleEntry(id: RuleId): Entry {
  const { question, answer, detail, asks, setting, sources } = RULES[id];
  return {
    id,
    path: rulePath(id),
    title: question,
    answer,
    detail,
    asks,
    setting,
    group: groupOf(id),
    label: labelOf(RULES[id]),
    caveat: caveatOf(RULES[id]),
    source: sources[0],
  };
}

function termEntry({ id, term, also = [], meaning }: Term): Entry {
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

function lessonEntry(folder: URL, file: string): Entry {
  const text = readFileSync(new URL(file, folder), 'utf8');
  const field = (name: string): string => {
    const value = new RegExp(`^${name}: *(['"]?)([^>|\\s].*)\\1$`, 'm').exec(text)?.[2];
    if (!value)
      throw new Error(`Search cannot read the ${name} of ${file}. Put it on one line of the frontmatter.`);
    return value.replaceAll("''", "'");
  };
  const slug = file.replace(/\.mdx$/, '');
  const title = field('title');
  return {
    id: `lesson:${slug}`,
    path: `/learn/${slug}/`,
    title,
    answer: field('description'),
    asks: [`${title} lesson`, `learn ${title}`, `teach me ${title}`],
    label: 'Lesson',
    group: 'lesson',
  };
}

/** Everything search can find. `root` is the project's folder. */
export function allEntries(root: URL): Entry[] {
  const folder = new URL('src/content/lessons/', root);
  const lessons = readdirSync(folder).filter((file) => file.endsWith('.mdx'));
  return [
    ...RULE_IDS.map(ruleEntry),
    ...GLOSSARY.map(termEntry),
    ...lessons.map((file) => lessonEntry(folder, file)),
    ...TOOLS,
  ];
}
