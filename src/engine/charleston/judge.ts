import { SEATS } from '../seats.ts';
import { holdsAll, type Tile } from '../tiles.ts';
import { currentPass, passSize, taskOf, type Game, type Move } from './game.ts';
import {
  AFTER_STOP,
  BEFORE_STOP,
  COURTESY,
  feedsBlindPass,
  orderRule,
  PASS_SIZE,
  receiverOf,
  type OrderRule,
  type Pass,
} from './passes.ts';

export const BROKEN_RULES = [
  'first-charleston-order',
  'second-charleston-order',
  'courtesy-partner',
  'pass-order',
  'pass-three-tiles',
  'no-passing-jokers',
  'pass-then-look',
  'wait-for-the-table',
  'after-the-charleston',
  'first-charleston-required',
  'stop-when',
  'stop-too-late',
  'stop-what-next',
  'blind-pass-when',
  'blind-pass-which-tiles',
  'blind-pass-across',
  'blind-pass-count',
  'courtesy-count',
  'courtesy-no-jokers',
  'courtesy-no-blind',
  'east-discards-first',
  'heavenly-hand',
] as const;
export type BrokenRule = (typeof BROKEN_RULES)[number] | OrderRule;

type MoveOf<Type extends Move['type']> = Extract<Move, { type: Type }>;

const arePositions = (positions: number[]): boolean =>
  new Set(positions).size === positions.length &&
  positions.every((position) => Number.isInteger(position) && position >= 0 && position < PASS_SIZE);

export function blindFault(pass: Pass): 'courtesy-no-blind' | 'blind-pass-when' | null {
  if (pass.blind) return null;
  return pass === COURTESY ? 'courtesy-no-blind' : 'blind-pass-when';
}

/** Judges tiles as an ordinary pass, whoever holds them. */
export function tilesFault(tiles: Tile[]): 'no-passing-jokers' | 'pass-three-tiles' | null {
  if (tiles.includes('J')) return 'no-passing-jokers';
  return tiles.length === PASS_SIZE ? null : 'pass-three-tiles';
}

function passFault(game: Game, pass: Pass, { seat, to, tiles, blind }: MoveOf<'pass'>): BrokenRule | null {
  const { rack, held } = game.places[seat];
  const task = taskOf(game, seat);
  if (task === 'offer') return 'courtesy-count';
  if (task !== 'pass') return 'wait-for-the-table';
  if (to !== receiverOf(pass, seat)) return orderRule(pass);
  if (blind.length > 0) {
    const fault = blindFault(pass);
    if (fault) return fault;
    if (game.blindRule === 'across') return 'blind-pass-across';
  }
  if (pass === COURTESY) {
    if (tiles.includes('J')) return 'courtesy-no-jokers';
    return tiles.length === passSize(game, seat) && holdsAll(rack, tiles) ? null : 'courtesy-count';
  }
  if (!holdsAll(rack, tiles)) return 'pass-three-tiles';
  const unseen = blind.length + held.length;
  if (unseen === 0 || tiles.includes('J')) return tilesFault(tiles);
  return tiles.length + unseen === PASS_SIZE && arePositions(blind) ? null : 'blind-pass-count';
}

function lookFault(game: Game, pass: Pass, { seat, leave }: MoveOf<'look'>): BrokenRule | null {
  const task = taskOf(game, seat);
  if (task === 'pass' || task === 'offer') return 'pass-then-look';
  if (task !== 'look') return 'wait-for-the-table';
  if (leave.length === 0) return null;
  if (!feedsBlindPass(pass)) return pass === COURTESY ? 'courtesy-no-blind' : 'blind-pass-when';
  if (game.blindRule === 'arriving') return 'blind-pass-which-tiles';
  return arePositions(leave) ? null : 'blind-pass-count';
}

function stopFault(game: Game, pass: Pass): BrokenRule | null {
  if (game.stoppedBy) return 'stop-what-next';
  if (pass.round === 'first')
    return pass === BEFORE_STOP && game.delivered ? null : 'first-charleston-required';
  const someoneLooked = game.delivered && SEATS.some((seat) => taskOf(game, seat) !== 'look');
  return pass === AFTER_STOP && !someoneLooked ? null : 'stop-too-late';
}

function offerFault(game: Game, pass: Pass, { seat, to, count }: MoveOf<'offer'>): BrokenRule | null {
  if (pass !== COURTESY) return 'pass-order';
  if (to !== receiverOf(pass, seat)) return 'courtesy-partner';
  const inRange = Number.isInteger(count) && count >= 0 && count <= PASS_SIZE;
  return inRange && taskOf(game, seat) === 'offer' ? null : 'courtesy-count';
}

/** Whether the tiles make a hand is the card's business; this says only whether East may declare now. */
function mahjongFault(game: Game, move: Move): BrokenRule | null {
  if (move.seat !== 'E') return 'heavenly-hand';
  const untouched = game.pass === 'first-right' && SEATS.every((seat) => !game.places[seat].outgoing);
  return untouched || !game.pass ? null : 'heavenly-hand';
}

/** The rule a move breaks, or null if it is legal. */
export function faultOf(game: Game, move: Move): BrokenRule | null {
  const pass = currentPass(game);
  if (game.ending) return 'after-the-charleston';
  if (move.type === 'mahjong') return mahjongFault(game, move);
  if (move.type === 'discard') {
    if (pass) return 'pass-order';
    return move.seat === 'E' && game.places.E.rack.includes(move.tile) ? null : 'east-discards-first';
  }
  if (!pass) return 'after-the-charleston';
  switch (move.type) {
    case 'pass':
      return passFault(game, pass, move);
    case 'look':
      return lookFault(game, pass, move);
    case 'offer':
      return offerFault(game, pass, move);
    case 'stop':
      return stopFault(game, pass);
    case 'agree':
      return pass === AFTER_STOP ? null : 'stop-when';
  }
}
