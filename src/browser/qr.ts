import { encode } from 'uqr';

/** A QR code as one SVG path on a square of `size` units, its quiet border included. */
export function qrShape(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')));
  return { size, path: squares.join('') };
}

/** Fills an SVG that holds one empty path. */
export function drawQr(svg: Element, text: string): void {
  const { size, path } = qrShape(text);
  svg.setAttribute('viewBox', `0 0 ${size} ${size}`);
  svg.firstElementChild?.setAttribute('d', path);
}
