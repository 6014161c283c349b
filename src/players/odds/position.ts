// Where a move would leave the player, in the terms that the coach weighs.
import { PASS_SIZE, passById } from '#engine/charleston/passes.ts';
import type { Move } from '#engine/game.ts';
import { tilesIn, type Board } from '#engine/play/board.ts';
import { redeemed } from '#engine/play/holding.ts';
import { otherSeats, SEATS, type Seat } from '#engine/seats.ts';
import { copiesInSet, countOf, naturals, type Tile } from '#engine/tiles.ts';
import type { CharlestonView, PlayView } from '#engine/view.ts';
import { holdingAfter } from '../nearest.ts';
import type { Position } from './outlook.ts';

/** A stop, or a courtesy pass, is weighed as the last right is: with nothing more to come but these tiles. */
const LAST_PASS = passById('last-right').number - 1;

function tilesToCome({ passSize }: CharlestonView, move: Move): number {
  if (move.type === 'stop') return 0;
  if (move.type === 'offer') return move.count;
  return move.type === 'pass' ? passSize - move.blind.length : PASS_SIZE;
}

export function passingPosition(view: CharlestonView, move: Move): Position {
  const { card, rack, pass, stoppedBy } = view;
  const moment = {
    pass: move.type === 'stop' ? LAST_PASS : Math.min(pass.number - 1, LAST_PASS),
    incoming: tilesToCome(view, move),
    isStopped: stoppedBy !== null || move.type === 'stop',
  };
  return { card, rack, exposed: [], faceUp: [], moment };
}

const faceUpOn = ({ discards, exposures }: Board): Tile[] =>
  discards.concat(...SEATS.flatMap((seat) => exposures[seat].map(({ tiles }) => naturals(tiles))));

function tableAfter(view: PlayView, move: Move): Pick<PlayView, 'rack' | 'board'> {
  if (move.type !== 'call' && move.type !== 'exchange') return view;
  const { seat, board } = view;
  const { rack, exposures: own } = holdingAfter(view, move);
  const exposures = { ...board.exposures, [seat]: own };
  if (move.type === 'call')
    return { rack, board: { ...board, exposures, discards: board.discards.slice(0, -1) } };
  exposures[move.owner] = redeemed(board.exposures[move.owner], move.tile);
  return { rack, board: { ...board, exposures } };
}

/** Any discard that the move obliges the player to make is still on the rack. */
export function playingPosition(view: PlayView, move: Move): Position {
  const { card, seat, turn, wall, stoppedBy } = view;
  const { rack, board } = tableAfter(view, move);
  const faceUp = faceUpOn(board);
  const jokersOut = (owner: Seat): number =>
    board.exposures[owner].filter(
      ({ tiles, faces: [face = 'J'] }) => tiles.includes('J') && countOf(faceUp, face) < copiesInSet(face),
    ).length;
  const ofOthers = (count: (other: Seat) => number): number =>
    otherSeats(seat).reduce((sum, other) => sum + count(other), 0);
  const othersFirst = (SEATS.indexOf(seat) - SEATS.indexOf(turn) + SEATS.length - 1) % SEATS.length;
  const moment = {
    wall,
    isStopped: stoppedBy !== null,
    turnsToDraw: move.type === 'draw' ? 0 : move.type === 'let-go' ? othersFirst : SEATS.length - 1,
    // A second exposure says more than a first.
    threat: Math.ceil(ofOthers((other) => Math.max(0, board.exposures[other].length - 0.5))),
    ownJokersOut: jokersOut(seat),
    otherJokersOut: ofOthers(jokersOut),
  };
  return { card, rack, exposed: tilesIn(board.exposures[seat]), faceUp, moment };
}
