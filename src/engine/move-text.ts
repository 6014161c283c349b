// Moves as short text. A hand has hundreds, and as JSON a hundred saved hands would fill a browser's storage.
import type { Move } from './game.ts';
import { parseSeat } from './seats.ts';
import { isTile } from './tiles.ts';

function detailsOf(move: Move): (string | number)[] {
  switch (move.type) {
    case 'pass':
      return [move.to, ...move.tiles, ...move.blind];
    case 'look':
      return move.leave;
    case 'offer':
      return [move.to, move.count];
    case 'call':
      return move.run ? [move.run, ...move.tiles] : move.tiles;
    case 'exchange':
      return [move.tile, move.owner];
    case 'add':
      return [move.tile, move.to];
    default:
      return 'tiles' in move ? move.tiles : 'tile' in move ? [move.tile] : [];
  }
}

const writeMove = (move: Move): string =>
  [move.seat, move.type === 'call' && move.run ? 'run' : move.type, ...detailsOf(move)].join(' ');

/** Such as `E pass S 1B 9C 0,E look,E discard 5B,W call 5B J,N run 3B 3B 4B`. */
export const writeMoves = (moves: readonly Move[]): string => moves.map(writeMove).join();

const BARE_MOVES = ['agree', 'stop', 'draw', 'let-go', 'mahjong'] as const;

function parseMove(text: string): Move | undefined {
  const [who = '', type, ...details] = text.split(' ');
  const tiles = details.filter(isTile);
  const numbers = details.filter((word) => /^\d$/.test(word)).map(Number);
  // A seat is written as its wind, so it is among the tiles.
  const [tile, second] = tiles;
  const [seat, to, owner] = [who, tile, second].map((word) => parseSeat(word ?? ''));
  const bare = BARE_MOVES.find((each) => each === type);
  if (!seat || tiles.length + numbers.length < details.length) return undefined;
  if (bare) return { type: bare, seat };
  if (type === 'pass' && to) return { type, seat, to, tiles: tiles.slice(1), blind: numbers };
  if (type === 'look') return { type, seat, leave: numbers };
  if (type === 'offer' && to && numbers[0] !== undefined) return { type, seat, to, count: numbers[0] };
  if (type === 'call' || type === 'kong') return { type, seat, tiles };
  if (type === 'run' && tile) return { type: 'call', seat, run: tile, tiles: tiles.slice(1) };
  if (type === 'discard' && tile) return { type, seat, tile };
  if (type === 'exchange' && tile && owner) return { type, seat, tile, owner };
  return type === 'add' && tile && second ? { type, seat, tile, to: second } : undefined;
}

/** What is not a move is read as undefined. Whether the moves are legal is the referee's to say. */
export const parseMoves = (text: string): (Move | undefined)[] =>
  text ? text.split(',').map(parseMove) : [];
