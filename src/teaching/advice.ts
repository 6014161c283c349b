import type { Match } from '../engine/card/matcher.ts';
import { PASS_SIZE } from '../engine/charleston/passes.ts';
import type { Move, MoveOf } from '../engine/game.ts';
import { legalMoves } from '../engine/legal-moves.ts';
import { goneFor } from '../engine/play/board.ts';
import { holdingOf } from '../engine/play/holding.ts';
import { slipIn } from '../engine/play/slips.ts';
import { countOf, holdsAll, tileName, without, type Tile } from '../engine/tiles.ts';
import type { SeatView } from '../engine/view.ts';
import { CLASSIC_PLAYER } from '../players/classic-player.ts';
import { BEST_HANDS, COACH, nearestHands, unusedBy } from '../players/coach.ts';
import { moveFor, type Strategy } from '../players/strategy.ts';
import { chanceWords, changeWords, toGo } from './play-advice.ts';
import { countWord, listed, tileCount } from './words.ts';

export interface Advice {
  hands: Match[];
  tiles: Tile[];
  faceDown: number[];
  words: string[];
}

/** What the coach says of one move. What it leaves out is empty. */
type Counsel = Partial<Omit<Advice, 'hands'>>;

const coachOf = ({ variant }: SeatView): Strategy => (variant === 'classic' ? CLASSIC_PLAYER : COACH);

/** The coach never advises a call that the table would stop, or an exchange of a tile that she cannot replace. */
export function coachMove(view: SeatView): Move {
  const move = moveFor(view, coachOf(view));
  if (move.type === 'exchange' && toGo(view, move) > toGo(view))
    return moveFor(view, { ...coachOf(view), take: undefined });
  return slipIn(view, move) ? { type: 'let-go', seat: view.seat } : move;
}

/** Her own card may have only a line or two. */
const bestOf = ({ length }: Match[]): string =>
  length > 1 ? `your ${countWord(length)} best hands` : 'your hands';
const named = (tiles: Tile[]): string => listed(tiles.map(tileName));
const fit = (tiles: Tile[]): string => (tiles.length === 1 ? 'fits' : 'fit');
const unusedByNearest = (hands: Match[], view: SeatView): Tile[] =>
  unusedBy(hands.slice(0, 1), holdingOf(view));

function spareSentence(view: SeatView): string {
  const spare = coachOf(view).spare(view);
  const isShort = spare > 0 && spare < PASS_SIZE;
  return `Your nearest hand can spare ${isShort ? 'only ' : ''}${tileCount(spare)}.`;
}

/** Why these tiles can go. It says of each only what is true of it. */
function reasonsToLose(tiles: Tile[], view: SeatView, hands: Match[]): string[] {
  if (tiles.length === 0) return [];
  if (tiles.includes('J')) return ['Your hand has no place for this joker.'];
  const useful = without(tiles, unusedBy(hands, holdingOf(view)));
  if (useful.length === 0)
    return [
      `${tiles.length === 1 ? `The ${named(tiles)}` : 'These'} ${fit(tiles)} none of ${bestOf(hands)}.`,
    ];

  const useless = without(tiles, useful);
  const sparesNearest = holdsAll(unusedByNearest(hands, view), tiles);
  const whyAnyway = sparesNearest
    ? `your nearest hand does not need ${useful.length === 1 ? 'it' : 'them'}`
    : 'your other tiles keep more hands open';
  const ofUseful = `The ${named(useful)} could help, but ${whyAnyway}.`;
  return useless.length > 0
    ? [`The ${named(useless)} ${fit(useless)} none of ${bestOf(hands)}.`, ofUseful]
    : [ofUseful];
}

function giftWarning(tiles: Tile[]): string[] {
  const hasPair = tiles.some((tile) => countOf(tiles, tile) > 1);
  if (!hasPair && !tiles.includes('F')) return [];
  return [
    `Passing a ${hasPair ? 'pair' : 'flower'} is legal, though it may be a gift. Your own hand comes first.`,
  ];
}

/** Classic has no card to point to, so there it says what losing the tiles would cost. */
const reasonsFor = (move: Move, tiles: Tile[], view: SeatView, hands: Match[]): string[] =>
  view.variant === 'classic' && tiles.length > 0
    ? [`Give up the ${named(tiles)}. ${changeWords(view, move)}`]
    : reasonsToLose(tiles, view, hands);

function onPassing(move: MoveOf<'pass'>, view: SeatView, hands: Match[]): Counsel {
  const { tiles, blind } = move;
  const words = [...reasonsFor(move, tiles, view, hands), ...giftWarning(tiles)];
  if (blind.length === 0) return { tiles, words };
  const goBlind = `A blind pass is worth considering: send on ${countWord(blind.length)} unseen.`;
  return { tiles, faceDown: blind, words: [`${spareSentence(view)} ${goBlind}`, ...words] };
}

function onLooking({ leave }: MoveOf<'look'>, view: SeatView): Counsel {
  const hasChoice = legalMoves(view, 'look').length > 1;
  if (!hasChoice) return { words: ['Turn them over and see.'] };
  const choice =
    leave.length > 0
      ? `A blind pass is worth considering: leave ${countWord(leave.length)} face down.`
      : 'You will not need a blind pass, so look at all three.';
  return { faceDown: leave, words: [`${spareSentence(view)} ${choice}`] };
}

function counselOn(move: Move, view: SeatView, hands: Match[]): Counsel {
  const fromSpare = (sentence: string): Counsel => ({ words: [`${spareSentence(view)} ${sentence}`] });
  switch (move.type) {
    case 'pass':
      return onPassing(move, view, hands);
    case 'look':
      return onLooking(move, view);
    case 'stop':
      return fromSpare('The next two passes each take three of your own, so a stop is worth considering.');
    case 'agree':
      return fromSpare('Going on is likely to help.');
    case 'offer':
      return fromSpare(`You could offer ${countWord(move.count)}.`);
    case 'discard':
      return { tiles: [move.tile], words: reasonsFor(move, [move.tile], view, hands) };
    case 'mahjong':
      return { words: ['Your hand is complete. Declare it!'] };
    default:
      return {
        tiles: 'tiles' in move ? move.tiles : move.type === 'add' ? [move.tile] : [],
        words: [chanceWords(view, move)],
      };
  }
}

/** What the coach would do from the learner's seat, and why. */
export function adviceFor(view: SeatView): Advice {
  const hands = nearestHands(holdingOf(view), BEST_HANDS, goneFor(view));
  const counsel = view.task === 'wait' ? {} : counselOn(coachMove(view), view, hands);
  return { hands, tiles: [], faceDown: [], words: [], ...counsel };
}
