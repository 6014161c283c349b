import { NO_RULING, OFF_TOPIC } from '#search/entry.ts';
import { makeBank } from '#teaching/questions/bank.ts';
import { pagePath, type Section } from '#teaching/rulings/sections.ts';
import { faultAt, type Origin } from './faults.ts';
import type { MdxPage } from './read.ts';
import { endingsOf, type Content } from './schemas.ts';

function repeatedIds(records: Origin[]): string[] {
  return [...Map.groupBy(records, ({ id }) => id).values()].flatMap(([first, ...others]) =>
    others.map((record) => faultAt(record, `That id is already used in ${first?.file}. Choose another.`)),
  );
}

function unknownNames({ rulings, sources, glossary, questions, timeline }: Content): string[] {
  const ruleIds = new Set(rulings.map(({ id }) => id));
  const sourceNames = new Set(sources.map(({ id }) => id));
  const generatedIds = new Set(makeBank([]).map(({ id }) => id));
  return [
    ...[...rulings, ...timeline].flatMap((record) =>
      record.sources
        .filter((name) => !sourceNames.has(name))
        .map((name) =>
          faultAt(
            record,
            `No source has the id "${name}". Correct it, or add it to src/content/sources.yaml.`,
          ),
        ),
    ),
    ...[...glossary, ...questions]
      .filter(({ rule }) => rule && !ruleIds.has(rule))
      .map((record) =>
        faultAt(record, `No ruling has the id "${record.rule}". Correct it, or add the ruling.`),
      ),
    ...questions
      .filter(({ id }) => generatedIds.has(id))
      .map((record) => faultAt(record, 'A generated question has that id. Choose another.')),
  ];
}

function neighborFaults({ rulings }: Content): string[] {
  return rulings.flatMap((ruling) =>
    Object.keys(ruling.but ?? {}).flatMap((id) => {
      const neighbor = rulings.find((other) => other.id === id);
      if (!neighbor) return faultAt(ruling, `No ruling has the id "${id}". Correct it under "but".`);
      return ruling.id in (neighbor.but ?? {})
        ? []
        : faultAt(neighbor, `Under "but", say where "${ruling.id}" takes over. Neighbors name each other.`);
    }),
  );
}

function guideFaults({ guides, rulings }: Content): string[] {
  const find = (id: string): Content['rulings'][number] | undefined => rulings.find((each) => each.id === id);
  const unknown = (id: string): string | false =>
    !find(id) && `No ruling has the id "${id}". Correct it, or add the ruling.`;
  return guides.flatMap((guide) =>
    [
      ...guide.beside.map(unknown),
      ...endingsOf(guide).flatMap(({ rule, quote, pays, see }) => [
        unknown(rule),
        quote && !find(rule)?.more && `"${rule}" has only a statement to quote. Remove "quote".`,
        pays !== 'nobody' &&
          !find(pays)?.pays &&
          `"pays" cannot be "${pays}". Write nobody, or the id of a ruling that has "pays".`,
        see && !guides.some(({ id }) => id === see) && `No guide has the id "${see}". Correct "see".`,
      ]),
    ].flatMap((words) => (words ? faultAt(guide, words) : [])),
  );
}

function classFaults({ classes, rulings, tools }: Content, pages: MdxPage[]): string[] {
  const lessons = pages.flatMap(({ section, slug }) => (section === 'lessons' ? { id: slug } : []));
  const unknown = (noun: string, ids: string[], known: { id: string }[]): string[] =>
    ids
      .filter((id) => !known.some((each) => each.id === id))
      .map((id) => `No ${noun} has the id "${id}". Correct it.`);
  return classes.flatMap((each) =>
    [...each.parts, { ...each.homework, say: [] }]
      .flatMap((work) => [
        ...unknown('lesson', work.lessons, lessons),
        ...unknown('tool', work.tools, tools),
        ...unknown('ruling', work.say, rulings),
      ])
      .map((words) => faultAt(each, words)),
  );
}

function phrasingFaults({ phrasings, rulings, tools }: Content): string[] {
  const known = new Set([...[...rulings, ...tools].map(({ id }) => id), OFF_TOPIC, NO_RULING]);
  return phrasings
    .filter(({ id }) => !known.has(id))
    .map((record) => faultAt(record, 'No ruling or tool has that id. Correct it, or remove these lines.'));
}

function placementFaults({ rulings }: Content, pages: MdxPage[]): string[] {
  const placed = pages.flatMap(({ file, text, section, slug }) =>
    [...text.matchAll(/<Rule\s+id=["']([^"']+)["']/g)].map(({ 1: id, index }) => ({
      ruling: id,
      file,
      row: text.slice(0, index).split('\n').length,
      path: pagePath(section as Section, slug),
    })),
  );
  const misplaced = placed.flatMap((tag) => {
    const ruling = rulings.find(({ id }) => id === tag.ruling);
    if (!ruling)
      return faultAt(
        tag,
        `No ruling has the id "${tag.ruling}". Correct it, or add it under src/content/rulings/.`,
      );
    const isItsPlace =
      tag === placed.find(({ ruling: id, path }) => id === ruling.id && path === ruling.page);
    return isItsPlace
      ? []
      : faultAt(
          tag,
          `"${ruling.id}" stands once, on ${ruling.page}. To repeat it, use <Key id="${ruling.id}" />.`,
        );
  });
  const unplaced = rulings
    .filter(({ id }) => !placed.some(({ ruling }) => ruling === id))
    .map((ruling) => faultAt(ruling, `No page shows it. Put <Rule id="${ruling.id}" /> on ${ruling.page}.`));
  return [...misplaced, ...unplaced];
}

/** What is wrong between records that are each sound alone. */
export const crossCheck = (content: Content, pages: MdxPage[]): string[] => [
  ...repeatedIds([...content.rulings, ...content.tools]),
  ...repeatedIds(content.guides),
  ...repeatedIds(content.questions),
  ...unknownNames(content),
  ...neighborFaults(content),
  ...guideFaults(content),
  ...classFaults(content, pages),
  ...phrasingFaults(content),
  ...placementFaults(content, pages),
];
