import { itemAt } from '#engine/item-at.ts';
import {
  isNumberTile,
  rankOf,
  suitOf,
  TILE_KINDS,
  type NumberTile,
  type Suit,
  type Tile,
} from '#engine/tiles.ts';
import type { Point } from '../geometry.ts';
import {
  around,
  BLUE,
  discs,
  glyph,
  GOLD,
  GREEN,
  grid,
  index,
  INK,
  IVORY,
  PLUM,
  RED,
  round,
  spriteOf,
  stamp,
  text,
  type Face,
} from './drawing.ts';

/** Three points, each a step on from the last. */
const slope = ([x, y]: Point, [across, down]: Point): Point[] =>
  [0, 1, 2].map((steps) => [x + steps * across, y + steps * down]);

/** From the 1 Dot up. */
const DOT_LAYOUTS: [radius: number, Point[]][] = [
  [20, [[30, 49]]],
  [11.5, grid([30], [37, 62])],
  [9, slope([15, 35], [15, 15])],
  [10, grid([18, 42], [38, 62])],
  [8.5, [...grid([15, 45], [35]), [30, 50], ...grid([15, 45], [65])]],
  [7.6, grid([20, 40], [34, 50, 66])],
  [6.2, [...slope([15, 32], [15, 4]), ...grid([22, 38], [55, 68.5])]],
  [6, grid([22, 38], [31, 43.6, 56.2, 68.8])],
  [7.3, grid([14, 30, 46], [34, 50, 66])],
];

const PETALS = Array.from({ length: 10 }, (_, at): Point => {
  const angle = (Math.PI / 5) * at;
  return [30 + 15.2 * Math.sin(angle), 49 - 15.2 * Math.cos(angle)];
});

function dots(rank: number): string {
  const [radius, points] = itemAt(DOT_LAYOUTS, rank - 1);
  const middle = (points.length - 1) / 2;
  const red = points.filter((_, at) => (rank === 7 ? at < 3 : at === middle));
  const blue = points.filter((point) => !red.includes(point));
  const colored = (size: number): string => discs(blue, size, BLUE) + discs(red, size, RED);
  const rims = rank === 1 ? discs(points, radius, BLUE) + discs(PETALS, 2.2, IVORY) : colored(radius);
  return rims + discs(points, 0.565 * radius, IVORY) + colored(0.395 * radius);
}

/** From the 2 Bam up. The 1 Bam is a bird. */
const BAM_LAYOUTS: Point[][] = [
  grid([30], [38, 62]),
  [[30, 38], ...grid([19, 41], [62])],
  grid([20, 40], [38, 62]),
  [...grid([15, 45], [38]), [30, 50], ...grid([15, 45], [62])],
  grid([15, 30, 45], [38, 62]),
  [[30, 34], ...grid([15, 30, 45], [50, 66])],
  grid([12, 24, 36, 48], [38, 62]),
  grid([15, 30, 45], [34, 50, 66]),
];

function bams(rank: number): string {
  const points = itemAt(BAM_LAYOUTS, rank - 2);
  const red = points.filter(
    ([x], at) => (rank === 5 && at === 2) || (rank === 7 && at === 0) || (rank === 9 && x === 30),
  );
  const green = points.filter((point) => !red.includes(point));
  const tall = (length: number): number => round(length * (rank === 7 || rank === 9 ? 0.66 : 1));
  const stalks = (some: Point[], color: string): string =>
    stamp(some, `m0 ${tall(-9)}v${tall(18)}`, color, 5, 'butt') +
    stamp(some, `m-3 ${tall(-9.5)}h6${`m-6 ${tall(9.5)}h6`.repeat(2)}`, color, tall(2.8));
  const shine = stamp(points, `m0 ${tall(-7)}v${tall(4.5)}m0 ${tall(5)}v${tall(4.5)}`, IVORY, 1, 'butt');
  return stalks(green, GREEN) + stalks(red, RED) + shine;
}

const BIRD =
  `<path stroke="${GREEN}" stroke-width="3.5" stroke-linecap="round" d="M20 71h31"/>` +
  `<path stroke="${GOLD}" stroke-width="2" d="M31 59v11M37 58v12"/>` +
  `<path fill="${RED}" d="M22 52 4 59l4 3 1 5 17-10zM38 28l-4-6 8 4z"/>` +
  `<path fill="${GREEN}" d="M41 26c6 0 8 5 8 9 0 3-1 5-1 9 0 11-8 17-17 17-6 0-10-3-14-6 8-4 14-11 16-20 1-6 4-9 8-9z"/>` +
  `<path fill="${BLUE}" stroke="${IVORY}" d="M39 42c3 8-4 14-20 13 7-4 12-16 20-13z"/>` +
  `<path fill="${GOLD}" d="m48 30 8 4-7 3z"/><circle cx="43" cy="32.5" r="1.9" fill="${IVORY}"/>`;

const blossom = (petals: number, fill: string): string =>
  `<path fill="none" stroke="${GREEN}" stroke-width="2.5" d="M30 50q-2 14 1 24"/>` +
  `<path fill="${GREEN}" d="M30 72q-15 0-19-12 15 0 19 12zM31 72q14 0 18-12-15 0-18 12z"/>` +
  `<g transform="translate(30 42)">${around(petals, `<ellipse cy="-10" rx="${36 / petals}" ry="8" fill="${fill}" stroke="${IVORY}"/>`)}` +
  `<circle r="4.5" fill="${GOLD}" stroke="${IVORY}"/></g>`;

const leaves = (fill: string): string =>
  `<g transform="translate(30 73)" fill="${fill}">${[-32, 0, 32].map((turn) => `<path transform="rotate(${turn})" d="M0 0q-12-26 0-44Q12-26 0 0z" stroke="${IVORY}"/>`).join('')}</g>`;

const burst = (rays: number, ray: string, center = ''): string =>
  `<g transform="translate(30 49)">${around(rays, ray)}${center}</g>`;

const SUN = burst(10, `<path fill="${RED}" d="m-4-14 4-9 4 9z"/>`, `<circle r="12" fill="${GOLD}"/>`);
const SNOWFLAKE_ARM = `<path fill="none" stroke="${BLUE}" stroke-width="2.5" stroke-linecap="round" d="M0 0v-22M-6-18l6 6 6-6"/>`;

const SOAP =
  `<rect x="12" y="26" width="36" height="46" rx="4" fill="none" stroke="${INK}" stroke-width="4.5"/>` +
  `<path fill="none" stroke="${BLUE}" stroke-width="2" d="M24 33h12l5 5v22l-5 5H24l-5-5V38z"/>`;

const JOKER =
  `<path fill="${RED}" d="M16 62q2-18-8-17 10-14 22 9v8z"/><path fill="${BLUE}" d="M44 62q-2-18 8-17-10-14-22 9v8z"/>` +
  `<path fill="${GREEN}" stroke="${IVORY}" d="M21 62q0-20 9-32 9 12 9 32z"/>` +
  `<g fill="${GOLD}"><rect x="13" y="61" width="34" height="9" rx="3"/><circle cx="8" cy="48" r="3.6"/><circle cx="52" cy="48" r="3.6"/><circle cx="30" cy="28" r="3.6"/></g>`;

const indexed = (mark: string, word: string, fill: string, picture: string): Face => ({
  picture: index(mark, fill) + picture,
  words: text(word, [55, 17], 11, fill, 'end'),
});
const banner = (word: string, fill: string, size = 17): string => text(word, [30, 18], size, fill, 'middle');
const wind = (letter: string, character: string): Face =>
  indexed(letter, 'WIND', INK, glyph(character, 27, 45, INK));
const flower = ([letter = '', number = '']: string, fill: string, picture: string): Face => ({
  picture: (number && index(number, fill, 19)) + picture,
  words: index(letter, fill),
});

const PICTURES: Record<Exclude<Tile, NumberTile>, Face> = {
  E: wind('E', '東'),
  S: wind('S', '南'),
  W: {
    picture: index('W', INK, 4) + glyph('西', 27, 45, INK),
    words: text('WIND', [56, 17], 10, INK, 'end'),
  },
  N: wind('N', '北'),
  RD: { picture: glyph('中', 24, 48, RED), words: banner('RED', RED) },
  GD: { picture: glyph('發', 25, 46, GREEN), words: banner('GREEN', GREEN, 15) },
  WD: { picture: SOAP, words: banner('SOAP', INK) },
  J: { picture: banner('JOKER', RED, 16) + JOKER },
  F: flower('F', PLUM, blossom(6, PLUM)),
  F1: flower('F1', PLUM, blossom(5, PLUM)),
  F2: flower('F2', PLUM, blossom(4, '#6b46a8')),
  F3: flower('F3', PLUM, blossom(12, '#c96a10')),
  F4: flower('F4', PLUM, leaves(GREEN)),
  S1: flower('S1', BLUE, blossom(8, '#d2608f')),
  S2: flower('S2', BLUE, SUN),
  S3: flower('S3', BLUE, leaves('#b9540e')),
  S4: flower('S4', BLUE, burst(6, SNOWFLAKE_ARM)),
};

const craks = (rank: number): string =>
  glyph(itemAt('一二三四伍六七八九', rank - 1), 22, 25, INK) + glyph('萬', 46, 29, RED);

const SUIT_FACES: Record<Suit, (rank: number) => Face> = {
  D: (rank) => indexed(String(rank), 'DOT', BLUE, dots(rank)),
  B: (rank) => indexed(String(rank), 'BAM', GREEN, rank === 1 ? BIRD : bams(rank)),
  C: (rank) => indexed(String(rank), 'CRAK', RED, craks(rank)),
};

const face = (tile: Tile): Face =>
  isNumberTile(tile) ? SUIT_FACES[suitOf(tile)](rankOf(tile)) : PICTURES[tile];

/** Every tile face, as one SVG file. */
export const drawSprite = (): string => spriteOf(TILE_KINDS.map((tile) => [tile, face(tile)]));
