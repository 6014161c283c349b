// Tiles as other sets draw them. They have a file of their own, since only the lessons on tiles show them.
import type { OtherDesign } from '#teaching/lessons/designs.ts';
import type { Point } from '../geometry.ts';
import { around, BLUE, discs, GOLD, GREEN, index, INK, IVORY, PLUM, RED, spriteOf, text } from './drawing.ts';

const line = (path: string, color: string, width: number, more = ''): string =>
  `<path fill="none" stroke="${color}" stroke-width="${width}" stroke-linecap="round" stroke-linejoin="round" d="${path}" ${more}/>`;
const shape = (path: string, fill: string): string => `<path fill="${fill}" d="${path}"/>`;

const COILS = 'M33 19c14-4 21 10 10 18-8 6-26 3-28 14-2 12 16 14 26 10';

const beast = (body: string, scales: string): string =>
  `<path fill="none" stroke="${body}" stroke-width="13" stroke-dasharray="2 4" d="${COILS}"/>` +
  line(COILS, body, 8.5) +
  line(COILS, scales, 2.4, 'stroke-dasharray=".1 4"') +
  shape('M40 57c7-3 12-1 12 6l5-3-2 9-9 4 2-6c-1-3-3-3-6-2z', body) +
  line(
    'M44 39l4 7m0 0-3 4m3-4 2 5m-2-5 5 1M25 41l-7-6m0 0-5 1m5-1-4-4m4 4v-5M24 64l-4 7m0 0h-5m5 0-1 4m1-4 4 3',
    body,
    2,
  ) +
  shape('M36 14c-4-4-11-4-15 0l-9 1c-2-3-5-1-4 2l1 3 12 1-10 4 2 3 13-2c6 1 11-1 12-5z', body) +
  line('M28 12l5-7 5-1M33 13l6-4 6 1M9 15Q4 12 7 7', body, 1.8) +
  discs([[24.5, 16.5]], 2, IVORY) +
  discs([[24, 16.5]], 0.9, INK);

const CRANE =
  line('M31 54v19h-5M35 54l4 9-7 3', GOLD, 1.8) +
  line('M38 46c9-7-6-16 2-25', GREEN, 3.6) +
  shape('M8 60c4-14 17-21 29-18 5 5 1 13-6 14-8 0-15 0-23 4z', GREEN) +
  line('M16 54q10 0 17-7M20 50q6-1 9-4', IVORY, 1.2) +
  shape('m43 17 13 5-13 1z', GOLD) +
  discs([[41, 19.5]], 4, RED) +
  discs([[42, 19]], 1.1, IVORY);

const EYES = Array.from({ length: 7 }, (_, at): Point => {
  const angle = (Math.PI / 6) * at;
  return [30 - 20 * Math.cos(angle), 54 - 23 * Math.sin(angle)];
});

const PEACOCK =
  shape('M4 58c0-42 52-42 52 0z', GREEN) +
  discs(EYES, 3.8, GOLD) +
  discs(EYES, 1.9, BLUE) +
  line('M27 67v7h-3M33 67v7h3', GOLD, 1.8) +
  `<path fill="${BLUE}" stroke="${IVORY}" d="M30 39c6 0 4 9 4 12 8 7 4 17-4 17s-12-10-4-17c0-3-2-12 4-12z"/>` +
  shape('m33 42 6 2-6 2z', RED) +
  discs([[30.5, 43]], 1.1, IVORY);

const bloom = (x: number, y: number): string =>
  `<g transform="translate(${x} ${y})">${around(5, `<circle cy="-4" r="3" fill="${RED}"/>`)}<circle r="2" fill="${GOLD}"/></g>`;

const VASE =
  line('M30 55q-3-13-14-20M30 55V29M30 55q4-12 15-18', GREEN, 2) +
  [bloom(16, 35), bloom(31, 29), bloom(45, 37)].join('') +
  shape('M23 52h14l-2 5c9 6 6 14 1 17H24c-5-3-8-11 1-17z', BLUE) +
  line('M22 65h16', IVORY, 1.5);

const BOAT =
  shape('M31 25c13 5 17 18 15 29H31z', RED) +
  shape('M27 34c-8 4-12 13-12 20h12z', GOLD) +
  line('M29 24v34', INK, 1.8) +
  shape('M7 57h46l-8 9H15z', GREEN) +
  line('M6 71q4-4 8 0t8 0 8 0 8 0 8 0 8 0', BLUE, 2);

const PICTURES: Record<OtherDesign, string> = {
  'RD-beast': beast(RED, GOLD),
  'GD-beast': beast(GREEN, GOLD),
  'WD-beast': beast('#77829a', IVORY),
  'WD-blank': '',
  '1B-crane': index('1', GREEN) + CRANE,
  '1B-peacock': index('1', GREEN) + PEACOCK,
  'F-vase': index('2', PLUM) + VASE,
  'F-boat': text('SUM', [5, 18], 15, BLUE) + BOAT,
};

export const drawOtherSets = (): string =>
  spriteOf(Object.entries(PICTURES).map(([id, picture]) => [id, { picture }]));
