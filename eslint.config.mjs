import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const forbidImports = (folder, folders, packages = []) => ({
  files: [`src/${folder}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            group: [...folders.map((name) => `../**/${name}/**`), ...packages],
            message: 'Imports go one way: pages, components, machines, content, engine.',
          },
        ],
      },
    ],
  },
});

const VIEWS = ['pages', 'layouts', 'components'];
const REACT = ['react', 'react-dom', '@xstate/react'];

export default defineConfig(
  globalIgnores(['dist', '.astro', '.node', 'test-results', 'playwright-report']),
  js.configs.recommended,
  typescript.configs.recommended,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  { files: ['src/**/*.{ts,tsx}'], ...reactHooks.configs.flat.recommended },
  {
    files: ['src/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  forbidImports('components', ['pages', 'layouts']),
  forbidImports('browser', [...VIEWS, 'machines'], REACT),
  forbidImports('search', [...VIEWS, 'machines'], REACT),
  forbidImports('progress', [...VIEWS, 'machines', 'browser'], REACT),
  forbidImports('machines', [...VIEWS, 'browser'], REACT),
  forbidImports('content', [...VIEWS, 'machines', 'browser'], [...REACT, 'xstate']),
  forbidImports(
    'engine',
    [...VIEWS, 'machines', 'browser', 'content', 'search', 'progress'],
    [...REACT, 'xstate'],
  ),
  {
    files: ['src/engine/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        'window',
        'document',
        'localStorage',
        'Date',
        'performance',
        'crypto',
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
