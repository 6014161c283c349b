// Faces are drawn on a 60 by 80 tile: the index across the top, the picture below it.
import type { Point } from '../geometry.ts';
import { GLYPHS, LETTERS } from './glyphs.ts';

export const INK = '#1d2a44';
export const RED = '#b3261e';
export const GREEN = '#14683f';
export const BLUE = '#1d4f9c';
export const GOLD = '#dd9c1e';
export const PLUM = '#a52a6c';
export const IVORY = '#fffcf2';

const ANCHORS = { start: 0, middle: 0.5, end: 1 };

export function text(
  words: string,
  [x, y]: Point,
  size: number,
  fill: string,
  anchor: keyof typeof ANCHORS = 'start',
): string {
  let [path, width] = ['', 0];
  for (const letter of words) {
    const [, advance, outline] = /^(\d+) (.*)/.exec(LETTERS[letter] ?? '') ?? [];
    if (!advance) throw new Error(`glyphs.ts has no outline for "${letter}".`);
    path += `M${width} 0${outline}`;
    width += Number(advance);
  }
  const scale = size / 200;
  return `<path transform="translate(${round(x - width * scale * ANCHORS[anchor])} ${y})scale(${scale})" fill="${fill}" d="${path}"/>`;
}

/** The large letter or number in a tile's corner. */
export const index = (mark: string, fill: string, x = 5): string => text(mark, [x, 22], 23, fill);
export const glyph = (character: string, y: number, size: number, fill: string): string =>
  `<path transform="translate(${30 - size / 2} ${y})scale(${size / 200})" fill="${fill}" d="${GLYPHS[character]}"/>`;
export const grid = (xs: number[], ys: number[]): Point[] => ys.flatMap((y) => xs.map((x): Point => [x, y]));
export const around = (count: number, shape: string): string =>
  Array.from({ length: count }, (_, at) =>
    shape.replace(' ', ` transform="rotate(${(360 / count) * at})" `),
  ).join('');

export const round = (length: number): number => Number(length.toFixed(2));

/** The same strokes at each point, as one element. A browser copies a face's elements for every tile it shows. */
export function stamp(points: Point[], strokes: string, color: string, width: number, cap = 'round'): string {
  const path = points.map(([x, y]) => `M${round(x)} ${round(y)}${strokes}`).join('');
  return (
    path && `<path stroke="${color}" stroke-width="${round(width)}" stroke-linecap="${cap}" d="${path}"/>`
  );
}
export const discs = (points: Point[], radius: number, color: string): string =>
  stamp(points, 'h.01', color, 2 * radius);

/** `words` are the helper words, which no real set has. They alone take a page's `fill-opacity`, so that it can fade them. */
export interface Face {
  picture: string;
  words?: string;
}

// A `symbol` would add a viewport and a clip to every tile shown.
const group = ([id, { picture, words = '' }]: [string, Face]): string =>
  `<g id="t-${id}">${words}<g fill-opacity="1">${picture}</g></g>`;

export const spriteOf = (faces: [id: string, Face][]): string =>
  `<svg xmlns="http://www.w3.org/2000/svg"><defs>${faces.map(group).join('')}</defs></svg>`;
