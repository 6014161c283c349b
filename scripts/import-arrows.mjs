// Which way imports go between the folders of src. docs/architecture.md draws the same arrows, and a test compares them.
import { dirname, relative, resolve, sep } from 'node:path';

const SRC = resolve(import.meta.dirname, '../src');

export const ARROWS = {
  pages: ['layouts'],
  layouts: ['components'],
  components: ['machines', 'browser', 'search', 'styles'],
  machines: ['teaching'],
  browser: ['storage'],
  storage: ['teaching'],
  build: ['search'],
  search: ['teaching'],
  teaching: ['players'],
  players: ['engine'],
  engine: [],
  styles: [],
  content: [],
};

const reaches = (from, to) => from === to || (ARROWS[from] ?? []).some((next) => reaches(next, to));

/** Undefined for a file that lies directly in src. */
const folderOf = (path) => relative(SRC, dirname(path)).split(sep)[0] || undefined;

/** An ESLint rule: a folder may import only those that its arrows lead to. */
export const importArrows = {
  meta: { type: 'problem', schema: [] },
  create(context) {
    const from = folderOf(context.filename);
    function check({ source }) {
      if (!from || typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const to = folderOf(resolve(dirname(context.filename), source.value));
      if (!reaches(from, to))
        context.report({
          node: source,
          message: `No arrow leads from ${from} to ${to}. See docs/architecture.md.`,
        });
    }
    return { 'ImportDeclaration, ImportExpression, ExportNamedDeclaration, ExportAllDeclaration': check };
  },
};
