import { parseLine, type Line } from './notation.ts';

interface LineName {
  id: string;
  name: string;
  section: string;
}

/** A card as it is written down and saved: each `line` is in the notation that `parseLine` reads. */
export type WrittenCard = (LineName & { line: string })[];

export type CardLine = LineName & Line;
export type Card = readonly CardLine[];

export const parseCard = (written: WrittenCard): Card =>
  written.map(({ id, name, section, line }) => ({ id, name, section, ...parseLine(line) }));
