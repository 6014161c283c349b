// The moves that the table lists when the player taps Call, Exchange or Kong.
import type { MoveOf } from '#engine/game.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { setOf } from '#engine/play/board.ts';
import { calls, exchanges } from '#engine/play/candidates.ts';
import { afterDeclaring, calledGroup, holdingOf } from '#engine/play/holding.ts';
import { slipIn } from '#engine/play/slips.ts';
import { sortTiles, tileName, type Tile } from '#engine/tiles.ts';
import type { AnswerView, PlayView } from '#engine/view.ts';
import type { Chance } from '#players/strategy.ts';
import { whose } from './words.ts';

export interface Offer {
  move: Chance;
  label: string;
  /** What would then lie on the table, or change hands. */
  tiles: Tile[];
}

export const areSameTiles = (some: Tile[], others: Tile[]): boolean =>
  String(sortTiles(some)) === String(sortTiles(others));

/** Of the ways to make one group, only the first, which spends the fewest jokers. */
const oneOfEach = <T>(items: T[], keyOf: (item: T) => string): T[] =>
  items.filter((item, at) => items.findIndex((other) => keyOf(other) === keyOf(item)) === at);

/** The call that the player must mean, when none is sound. It is put to the table, which says why not. */
function likeliestCall(view: AnswerView, chosen: Tile[]): MoveOf<'call'> {
  const { seat, rack, discard } = view;
  const tried = (tiles: Tile[]): MoveOf<'call'> => ({ type: 'call', seat, tiles });
  if (chosen.length > 0) return calls(view).find(({ tiles }) => areSameTiles(tiles, chosen)) ?? tried(chosen);
  const [set] = calls(view).filter(({ run }) => !run);
  const run = calls(view).find(({ tiles }) => !tiles.includes('J'));
  const alike = rack.filter((tile) => tile === discard).slice(0, 1);
  return set ?? (alike.length === 0 && run ? run : tried(alike));
}

/** The sound calls, with just the `chosen` tiles if there are any. Failing those, one to try. */
export function callOffers(view: AnswerView, chosen: Tile[]): { offers: Offer[]; otherwise: MoveOf<'call'> } {
  const sound = calls(view).filter(
    (call) => (chosen.length === 0 || areSameTiles(call.tiles, chosen)) && !slipIn(view, call),
  );
  const offers = oneOfEach(sound, (call) => String(calledGroup(view.discard, call).faces)).map((move) => {
    const { kind, tiles, faces } = calledGroup(view.discard, move);
    const what = kind === 'sequence' ? `a sequence, ${faces.map((face) => face[0]).join(' ')}` : `a ${kind}`;
    return { move, tiles, label: `Call for ${what}` };
  });
  return { offers, otherwise: likeliestCall(view, chosen) };
}

export const exchangeOffers = (view: PlayView): Offer[] =>
  exchanges(view).map((move) => ({
    move,
    tiles: [move.tile, 'J'],
    label: `Exchange ${tileName(move.tile)} for ${whose(move.owner, view.seat)} joker`,
  }));

/** Classic's concealed sets, and additions to exposed ones. */
export function setOffers(view: PlayView): Offer[] {
  const holding = holdingOf(view);
  const kongs = oneOfEach(legalMoves(view, 'kong'), ({ tiles }) => String(setOf(tiles, false).faces));
  return [...kongs, ...legalMoves(view, 'add')].flatMap((move) =>
    afterDeclaring(holding, move)
      .exposures.filter((group) => !holding.exposures.includes(group))
      .map(({ kind, tiles }) => ({
        move,
        tiles,
        label: `${move.type === 'add' ? `Add the ${tileName(move.tile)}, for a` : 'Declare a concealed'} ${kind}`,
      })),
  );
}
