import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { importArrows } from './scripts/import-arrows.mjs';

const REACT = ['react', 'react-dom', '@xstate/react'];

const forbidPackages = (folders, packages) => ({
  files: folders.map((folder) => `src/${folder}/**`),
  rules: { 'no-restricted-imports': ['error', ...packages] },
});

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
  {
    files: ['src/**/*.{ts,tsx,astro}'],
    plugins: { local: { rules: { 'import-arrows': importArrows } } },
    rules: { 'local/import-arrows': 'error' },
  },
  forbidPackages(['machines'], REACT),
  forbidPackages(['browser', 'search', 'storage', 'teaching', 'players', 'engine'], [...REACT, 'xstate']),
  {
    files: ['src/{engine,players}/**'],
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
