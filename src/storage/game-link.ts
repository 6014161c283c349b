import { optionForWord } from '../teaching/settings.ts';
import { MAX_CODE_LENGTH, tidyCode } from '../engine/random.ts';
import { parseSeat, type Seat } from '../engine/seats.ts';
import type { BlindRule } from '../engine/table-rules.ts';

export interface GameLink {
  /** The deal or round code, if the link has one that can be used. */
  code?: string;
  seat?: Seat;
  blind?: BlindRule;
  /** What could not be read, to tell the learner. */
  faults: string[];
}

export const codeFault = (code: string): string | null =>
  code.length > MAX_CODE_LENGTH
    ? `That code has ${code.length} characters, and the most is ${MAX_CODE_LENGTH}.`
    : null;

/** Reads a link to a practice deal or a quiz round. */
export function parseGameLink(query: URLSearchParams, codeParameter: 'deal' | 'round'): GameLink {
  const code = tidyCode(query.get(codeParameter) ?? '');
  const [seatWord, blindWord] = [query.get('seat'), query.get('blind')];
  const seat = parseSeat(seatWord ?? '');
  const blind = optionForWord('blind', blindWord)?.value as BlindRule | undefined;
  const faults = [
    codeFault(code),
    seatWord && !seat && `“${seatWord.slice(0, 30)}” is not a seat.`,
    blindWord && !blind && `“${blindWord.slice(0, 30)}” is not a blind-pass rule.`,
  ].filter((fault) => typeof fault === 'string' && fault !== '') as string[];
  return { code: code && !codeFault(code) ? code : undefined, seat, blind, faults };
}
