// The YAML collections, for pages. Islands get what they need of them as props.
import { getCollection, type CollectionEntry } from 'astro:content';
import type { WrittenCard } from '#engine/card/card.ts';
import type { RuleId } from '#teaching/rulings/record.ts';
import { shorten, type ShortRules } from '#teaching/rulings/short-rules.ts';

type Name =
  | 'rulings'
  | 'glossary'
  | 'sources'
  | 'questions'
  | 'timeline'
  | 'practiceCard'
  | 'guides'
  | 'classes'
  | 'tools';
export type Ruling = CollectionEntry<'rulings'>['data'];

/** In the order written. */
export const recordsOf = async <N extends Name>(name: N): Promise<CollectionEntry<N>['data'][]> =>
  (await getCollection(name)).map(({ data }) => data).sort((a, b) => a.order - b.order);

const RULINGS = new Map((await recordsOf('rulings')).map((ruling) => [ruling.id, ruling]));

const SOURCES = new Map((await recordsOf('sources')).map(({ id, name, address }) => [id, { name, address }]));

/** The reader has checked that every cited id exists. */
export const sourceOf = (id: string): { name: string; address: string } => SOURCES.get(id)!;

const TOOLS = new Map((await recordsOf('tools')).map((tool) => [tool.id, tool]));

/** A page of this site, with its name and what it is for. */
export function toolOf(id: string): CollectionEntry<'tools'>['data'] {
  const tool = TOOLS.get(id);
  if (tool) return tool;
  throw new Error(`No tool has the id "${id}". Correct it, or add it to src/content/tools.yaml.`);
}

export const PRACTICE_CARD: WrittenCard = (await recordsOf('practiceCard')).map(
  ({ id, name, section, line }) => ({
    id,
    name,
    section,
    line,
  }),
);

/** For an id from MDX, where the type checker cannot see. An unknown one fails the build. */
export function findRuling(id: string, { mdxFile = 'The site’s code' }: App.Locals): Ruling {
  const ruling = RULINGS.get(id);
  if (ruling) return ruling;
  throw new Error(
    `${mdxFile}: No ruling has the id "${id}". Correct it, or add it under src/content/rulings/.`,
  );
}

export const rulingOf = (id: RuleId): Ruling => findRuling(id, {});

export const shortRulesOf = (ids: Iterable<RuleId>): ShortRules =>
  Object.fromEntries([...ids].map((id) => [id, shorten(rulingOf(id))]));
