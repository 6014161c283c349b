import type { Entry } from '../../search/entry.ts';

const tool = (path: string, title: string, answer: string, asks: string[]): Entry => ({
  id: `tool:${path}`,
  path,
  title,
  answer,
  asks,
  label: 'On this site',
  group: 'tool',
});

/** Pages that people look for by name. */
export const TOOLS = [
  tool('/counter/', 'Charleston counter', 'Keeps your table’s place, one pass at a time.', [
    'counter',
    'pass counter',
    'pass tracker',
  ]),
  tool('/quiz/', 'Quiz', 'Try the rules that players mix up most.', [
    'quiz me',
    'test myself',
    'mix-ups quiz',
    'review',
  ]),
  tool('/practice/', 'Practice table', 'Play a whole Charleston with three computer players.', [
    'practice',
    'practice the charleston',
    'play against the computer',
  ]),
  tool('/practice/card/', 'Practice card', 'The hands to aim for at the practice table.', [
    'sample card',
    'practice hands',
  ]),
  tool('/cheat-sheet/', 'Cheat sheet', 'The Charleston on one page, ready to print.', [
    'cheatsheet',
    'printable charleston cheat sheet',
    'print a handout',
  ]),
  tool('/classic/scorer/', 'Classic scorer', 'Enter a Classic hand and see what it scores.', [
    'scorer',
    'score calculator',
    'hand scorer',
  ]),
  tool('/rules/payments/#calculator', 'Payment calculator', 'Works out who pays what after a win.', [
    'calculator',
  ]),
  tool('/table-rules/', 'Your table rules', 'Tell this site how your group plays.', [
    'table rules',
    'settings',
    'set our table rules',
  ]),
  tool('/glossary/', 'Glossary', 'The words you hear at the table, from A to Z.', [
    'dictionary',
    'terms',
    'slang',
    'lingo',
  ]),
];
