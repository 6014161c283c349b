import type { Tile } from '#engine/tiles.ts';

export const WAYS_IN: { path: string; title: string; description: string; tile: Tile }[] = [
  {
    path: '/learn/',
    title: 'Learn',
    description: 'Short lessons, from your first tile to your first Mahjong.',
    tile: '1B',
  },
  {
    path: '/rules/',
    title: 'Look up',
    description: 'Plain answers to the questions that start arguments.',
    tile: 'J',
  },
  {
    path: '/quiz/',
    title: 'Quiz',
    description: 'Ten questions on the mix-ups that catch everyone.',
    tile: 'F',
  },
  {
    path: '/counter/',
    title: 'Counter',
    description: 'Lay your phone on the table. It knows which pass is next.',
    tile: 'E',
  },
];
