import type { AstroIntegration } from 'astro';
import type { Content } from './schemas.ts';

/** Tells the type checker which rule ids exist, so that code cannot cite one that does not. */
export const ruleIdType = ({ rulings }: Content): AstroIntegration => ({
  name: 'rule-ids',
  hooks: {
    'astro:config:done': ({ injectTypes }) => {
      const ids = rulings.map(({ id }) => JSON.stringify(id)).join(' | ');
      injectTypes({
        filename: 'ids.d.ts',
        content: `declare module 'content:ids' { export type RuleId = ${ids}; }`,
      });
    },
  },
});
