import { PASS_SIZE, receiverOf } from './charleston/passes.ts';
import type { Move, MoveOf } from './game.ts';
import { additions, calls, exchanges, kongs } from './play/candidates.ts';
import { faultIn } from './referee.ts';
import { seatAt } from './seats.ts';
import { sortTiles } from './tiles.ts';
import type { SeatView } from './view.ts';

/** Every different way to take `count` of the items. Like items must be side by side. */
function selections<T>(items: readonly T[], count: number): T[][] {
  if (count <= 0) return count === 0 ? [[]] : [];
  return items.flatMap((item, at) =>
    item === items[at - 1] ? [] : selections(items.slice(at + 1), count - 1).map((rest) => [item, ...rest]),
  );
}

const COUNTS = [...Array(PASS_SIZE + 1).keys()];
const FACE_DOWN_CHOICES = COUNTS.flatMap((count) => selections(COUNTS.slice(0, PASS_SIZE), count));

function passes(view: SeatView): MoveOf<'pass'>[] {
  if (view.phase !== 'charleston') return [];
  const { seat, pass, passSize, held } = view;
  const rack = sortTiles(view.rack);
  const to = receiverOf(pass, seat);
  return FACE_DOWN_CHOICES.flatMap((blind) => {
    const choices = selections(rack, passSize - held - blind.length);
    return choices.map((tiles) => ({ type: 'pass' as const, seat, to, tiles, blind }));
  });
}

/** Moves worth putting to the judge, who alone knows the rules. */
const CANDIDATES: { [Type in Move['type']]: (view: SeatView) => MoveOf<Type>[] } = {
  pass: passes,
  look: ({ seat }) => FACE_DOWN_CHOICES.map((leave) => ({ type: 'look', seat, leave })),
  agree: ({ seat }) => [{ type: 'agree', seat }],
  stop: ({ seat }) => [{ type: 'stop', seat }],
  offer: ({ seat }) => COUNTS.map((count) => ({ type: 'offer', seat, to: seatAt(seat, 'across'), count })),
  draw: ({ seat }) => [{ type: 'draw', seat }],
  'let-go': ({ seat }) => [{ type: 'let-go', seat }],
  call: calls,
  exchange: exchanges,
  kong: kongs,
  add: additions,
  discard: ({ seat, rack }) => [...new Set(rack)].map((tile) => ({ type: 'discard', seat, tile })),
  mahjong: ({ seat }) => [{ type: 'mahjong', seat }],
};

/** Every different move that this seat may make now, or those of one type. */
export function legalMoves<Type extends Move['type']>(view: SeatView, type?: Type): MoveOf<Type>[] {
  const types = type ? [type] : (Object.keys(CANDIDATES) as Type[]);
  return types.flatMap((each) => CANDIDATES[each](view)).filter((move) => !faultIn(view, move));
}
