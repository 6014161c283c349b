// The moves after the Charleston, as saved. A hand has hundreds, and as JSON a hundred hands would fill a browser's storage.
import type { Move } from '#engine/game.ts';
import type { PlayMove } from '#engine/play/phase.ts';
import { parseSeat } from '#engine/seats.ts';
import { parseTiles } from '#engine/tiles.ts';

function detailsOf(move: Move): string[] {
  switch (move.type) {
    case 'discard':
      return [move.tile];
    case 'call':
      return move.run ? [move.run, ...move.tiles] : move.tiles;
    case 'exchange':
      return [move.tile, move.owner];
    case 'kong':
      return move.tiles;
    case 'add':
      return [move.tile, move.to];
    default:
      return [];
  }
}

/** Such as `E discard 5B,S let-go,W call 5B J,N run 3B 3B 4B`. */
export const makePlayText = (moves: readonly Move[]): string =>
  moves
    .map((move) =>
      [move.seat, move.type === 'call' && move.run ? 'run' : move.type, ...detailsOf(move)].join(' '),
    )
    .join();

function parseMove(text: string): PlayMove {
  const [who = '', type, ...details] = text.split(' ');
  const tiles = parseTiles(details.join(' '));
  const [tile, second] = tiles;
  const [seat, owner] = [parseSeat(who), parseSeat(second ?? '')];
  if (seat) {
    if (type === 'draw' || type === 'let-go' || type === 'mahjong') return { type, seat };
    if (type === 'call' || type === 'kong') return { type, seat, tiles };
    if (type === 'run' && tile) return { type: 'call', seat, run: tile, tiles: tiles.slice(1) };
    if (type === 'discard' && tile) return { type, seat, tile };
    if (type === 'exchange' && tile && owner) return { type, seat, tile, owner };
    if (type === 'add' && tile && second) return { type, seat, tile, to: second };
  }
  throw new Error(`"${text}" is not a move.`);
}

/** Throws on anything that is not a move. Whether the moves are legal is the engine's to say. */
export const parsePlayText = (text: string): PlayMove[] => (text ? text.split(',').map(parseMove) : []);
