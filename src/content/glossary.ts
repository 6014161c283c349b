import type { RuleId } from './rules/index.ts';

export interface Term {
  /** Permanent: the anchor on /glossary/. */
  id: string;
  term: string;
  also?: string[];
  meaning: string;
  /** The ruling that says more. */
  rule?: RuleId;
}

export const GLOSSARY: Term[] = [];
