import { makeBank } from '../../teaching/questions/bank.ts';
import { pagePath, type Section } from '../../teaching/sections.ts';
import { faultAt, type Origin } from './faults.ts';
import type { MdxPage } from './read.ts';
import type { Content } from './schemas.ts';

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
            `No source is named "${name}". Correct it, or add it to src/content/sources.yaml. A name with a comma needs quotes.`,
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
  ...repeatedIds(content.rulings),
  ...repeatedIds(content.questions),
  ...unknownNames(content),
  ...placementFaults(content, pages),
];
