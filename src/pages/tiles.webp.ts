import sharp from 'sharp';
import { IVORY } from '#components/board/art/drawing.ts';
import { drawSprite } from '#components/board/art/sprite.ts';
import { cellOf, COLUMNS, ROWS } from '#components/board/tile-sheet.tsx';
import { TILE_KINDS } from '#engine/tiles.ts';

/** Three pixels to a unit of the drawings is enough for a phone's rack, and for an iPad's. */
const DENSITY = 3 * 72;

/** Every tile in one picture. With few colors it is half the size. */
export async function GET(): Promise<Response> {
  const cells = TILE_KINDS.map(
    (tile) => `<use href="#t-${tile}" x="${60 * cellOf(tile)[0]}" y="${80 * cellOf(tile)[1]}"/>`,
  );
  const svg = drawSprite().replace('>', ` width="${60 * COLUMNS}" height="${80 * ROWS}">${cells.join('')}`);
  const drawn = sharp(Buffer.from(svg), { density: DENSITY }).flatten({ background: IVORY });
  const fewColors = await drawn.png({ palette: true, colors: 64, dither: 0 }).toBuffer();
  const picture = await sharp(fewColors).webp({ lossless: true }).toBuffer();
  return new Response(new Uint8Array(picture), { headers: { 'Content-Type': 'image/webp' } });
}
