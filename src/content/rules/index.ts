import { CLASSIC_RULES } from './classic/index.ts';
import { PASSING_RULES } from './passing/index.ts';
import { PLAY_RULES } from './play/index.ts';
import type { PlacedRule } from './record.ts';

const ALL = { ...PASSING_RULES, ...PLAY_RULES, ...CLASSIC_RULES };

export type RuleId = keyof typeof ALL;
export const RULES: Record<RuleId, PlacedRule> = ALL;
export const RULE_IDS = Object.keys(RULES) as RuleId[];

/** Checks an id that came from MDX, where the type checker cannot. An unknown one fails the build. */
export function parseRuleId(id: string): RuleId {
  if (Object.hasOwn(RULES, id)) return id as RuleId;
  throw new Error(`No rule has the id "${id}". Correct it, or add the rule under src/content/rules/.`);
}

export const rulePath = (id: RuleId): string => `${RULES[id].page}#${id}`;
