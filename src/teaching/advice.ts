import { BEST_HANDS, coachFor, unusedBy } from '../players/coach.ts';
import { rankCard, type Match } from '../engine/card/matcher.ts';
import type { Move } from '../engine/charleston/game.ts';
import { feedsBlindPass, PASS_SIZE } from '../engine/charleston/passes.ts';
import { moveFor } from '../engine/charleston/players.ts';
import type { SeatView } from '../engine/charleston/view.ts';
import { countOf, holdsAll, tileName, without, type Tile } from '../engine/tiles.ts';
import { PRACTICE_CARD } from '../content/practice-card.ts';
import { countWord, tileCount } from './questions/question.ts';

export const COACH = coachFor(PRACTICE_CARD);

export interface Advice {
  hands: Match[];
  tiles: Tile[];
  faceDown: number[];
  words: string[];
}

const listed = (tiles: Tile[]): string => new Intl.ListFormat('en-US').format(tiles.map(tileName));

/** Says of each tile only what is true of it. */
function reasonsFor(tiles: Tile[], rack: Tile[], hands: Match[]): string[] {
  const useful = without(tiles, unusedBy(hands, rack));
  const useless = without(tiles, useful);
  const best = `your ${countWord(BEST_HANDS)} best hands`;
  if (tiles.length === 0) return [];
  if (useful.length === 0) return [`${tiles.length === 1 ? 'This fits' : 'These fit'} none of ${best}.`];
  const keepsNearest = holdsAll(without(rack, tiles), hands[0]!.used);
  return [
    ...(useless.length > 0
      ? [`The ${listed(useless)} ${useless.length === 1 ? 'fits' : 'fit'} none of ${best}.`]
      : []),
    `The ${listed(useful)} could help, but ${keepsNearest ? `your nearest hand does not need ${useful.length === 1 ? 'it' : 'them'}` : 'your other tiles keep more hands open'}.`,
  ];
}

function giftWarnings(tiles: Tile[]): string[] {
  if (tiles.some((tile) => countOf(tiles, tile) > 1))
    return ['Passing a pair is legal, though it may be a gift. Your own hand comes first.'];
  return tiles.includes('F')
    ? ['Passing a flower is legal, though it may be a gift. Your own hand comes first.']
    : [];
}

function counsel(move: Move, view: SeatView, spare: string): string[] {
  switch (move.type) {
    case 'pass':
      return move.blind.length > 0
        ? [`${spare} A blind pass is worth considering: send on ${countWord(move.blind.length)} unseen.`]
        : [];
    case 'look':
      if (move.leave.length > 0)
        return [
          `${spare} A blind pass is worth considering: leave ${countWord(move.leave.length)} face down.`,
        ];
      return [
        view.blindRule === 'across' && feedsBlindPass(view.pass!)
          ? `${spare} You will not need a blind pass, so look at all three.`
          : 'Turn them over and see.',
      ];
    case 'stop':
      return [`${spare} The next two passes each take three of your own, so a stop is worth considering.`];
    case 'agree':
      return [`${spare} Going on is likely to help.`];
    case 'offer':
      return [`${spare} You could offer ${countWord(move.count)}.`];
    case 'mahjong':
      return ['Your hand is complete. Declare it!'];
    case 'discard':
      return [];
  }
}

/** What the coach would do from the learner's seat, and why. */
export function adviceFor(view: SeatView): Advice {
  const hands = rankCard(PRACTICE_CARD, view.rack).slice(0, BEST_HANDS);
  const move = moveFor(view, COACH);
  if (!move) return { hands, tiles: [], faceDown: [], words: [] };
  const spare = unusedBy(hands.slice(0, 1), view.rack).length;
  const tiles = move.type === 'pass' ? move.tiles : move.type === 'discard' ? [move.tile] : [];
  return {
    hands,
    tiles,
    faceDown: move.type === 'pass' ? move.blind : move.type === 'look' ? move.leave : [],
    words: [
      ...counsel(
        move,
        view,
        `Your nearest hand can spare ${spare > 0 && spare < PASS_SIZE ? 'only ' : ''}${tileCount(spare)}.`,
      ),
      ...reasonsFor(tiles, view.rack, hands),
      ...(move.type === 'pass' ? giftWarnings(tiles) : []),
    ],
  };
}
