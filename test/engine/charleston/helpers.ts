import { passById, receiverOf } from '#engine/charleston/passes.ts';
import { openCharleston } from '#engine/charleston/phase.ts';
import { deal } from '#engine/deal.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { replay } from '#engine/referee.ts';
import { SEATS } from '#engine/seats.ts';
import { naturals, parseTiles } from '#engine/tiles.ts';
import { viewOf } from '#engine/view.ts';
import { PRACTICE_CARD } from '../../content.ts';

export const open = (dealt, blindRule, from) =>
  openCharleston(dealt, { variant: 'modern', card: PRACTICE_CARD, blindRule }, from);

/** A game at the start of a pass, with East holding the given tiles among others. */
export const at = (pass, east = '', rule = 'arriving', others = {}) =>
  open(deal('test', { E: parseTiles(east), ...others }), rule, passById(pass));

export const passing = (game, seat, tiles, blind = []) => ({
  type: 'pass',
  seat,
  to: receiverOf(passById(game.pass), seat),
  tiles: typeof tiles === 'number' ? naturals(game.racks[seat]).slice(0, tiles) : parseTiles(tiles),
  blind,
});

export const looking = (seat, leave = []) => ({ type: 'look', seat, leave });
export const allPass = (game, seats = SEATS) =>
  replay(
    game,
    seats.map((seat) => passing(game, seat, 3)),
  );
export const allLook = (game, seats = SEATS) =>
  replay(
    game,
    seats.filter((seat) => viewOf(game, seat).task === 'look').map((seat) => looking(seat)),
  );

export const everyTile = (game) =>
  [
    ...game.wall,
    ...game.board.discards,
    ...Object.values(game.board.exposures).flatMap((groups) => groups.flatMap(({ tiles }) => tiles)),
    ...Object.values(game.board.bonus).flat(),
    ...Object.values(game.racks).flat(),
    ...Object.values(game.places ?? {}).flatMap((place) => [
      ...place.arrived,
      ...place.held,
      ...(game.delivered ? [] : (place.outgoing?.tiles ?? [])),
    ]),
  ].sort();

export const rackSizes = (game) => SEATS.map((seat) => game.racks[seat].length);

/** Any legal move by any seat, blind passes and stops included. */
export function randomMove(game, random) {
  const view = random.pick(SEATS.map((seat) => viewOf(game, seat)).filter(({ task }) => task !== 'wait'));
  const { seat, pass, task } = view;
  const some = () => random.shuffle([0, 1, 2]).slice(0, random.int(0, 3));
  const own = (count) => random.shuffle(naturals(view.rack)).slice(0, count);
  if (legalMoves(view, 'stop').length > 0 && random.int(0, 20) === 0) return { type: 'stop', seat };
  if (task === 'discard') return { type: 'discard', seat, tile: own(1)[0] };
  const to = receiverOf(pass, seat);
  if (task === 'offer') return { type: 'offer', seat, to, count: random.int(0, 3) };
  if (task === 'look')
    return looking(seat, view.blindRule === 'across' && pass.id.endsWith('across') ? some() : []);
  const blind = pass.blind && view.blindRule === 'arriving' ? some() : [];
  return { type: 'pass', seat, to, tiles: own(view.passSize - blind.length - view.held), blind };
}
