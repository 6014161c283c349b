import type { Card } from '../card/card.ts';
import { makeGroup, mayExchange, type Group } from '../classic/melds.ts';
import type { MoveOf } from '../game.ts';
import type { Seat } from '../seats.ts';
import { without, type BonusTile, type Tile } from '../tiles.ts';
import type { SeatView } from '../view.ts';
import { facesOfCall, isExposedSetOf, setOf } from './board.ts';
import type { Arrival } from './phase.ts';

/** One player's tiles, hidden and shown, with what they are judged by. */
export interface Holding {
  seat: Seat;
  card: Card;
  rack: Tile[];
  exposures: Group[];
  bonus: BonusTile[];
}

/** A holding that is put forward as a win. */
export type Finish = Holding & { arrival: Arrival };

export function holdingOf({
  seat,
  card,
  rack,
  board,
}: Pick<SeatView, 'seat' | 'card' | 'rack' | 'board'>): Holding {
  return { seat, card, rack, exposures: board.exposures[seat], bonus: board.bonus[seat] };
}

/** The same groups with this tile in place of the joker that stood for it. */
export function redeemed(groups: Group[], tile: Tile): Group[] {
  const found = groups.find((group) => mayExchange(group, tile));
  return groups.map((group) =>
    group === found ? makeGroup(group.faces, [...group.tiles, tile], true) : group,
  );
}

/** The same groups with this tile added to the exposed set that it names. */
function enlarged(groups: Group[], { tile, to }: MoveOf<'add'>): Group[] {
  const found = groups.find((group) => isExposedSetOf(group, to));
  return groups.map((group) => (group === found ? setOf([...group.tiles, tile], true) : group));
}

export const calledGroup = (discard: Tile, call: MoveOf<'call'>): Group =>
  makeGroup(facesOfCall(discard, call) ?? [], [discard, ...call.tiles], true);

export const afterCalling = (holding: Holding, discard: Tile, call: MoveOf<'call'>): Holding => ({
  ...holding,
  rack: without(holding.rack, call.tiles),
  exposures: [...holding.exposures, calledGroup(discard, call)],
});

/** A player's tiles after a move made on that player's own turn, before any replacement. */
export function afterDeclaring(holding: Holding, move: MoveOf<'exchange' | 'kong' | 'add'>): Holding {
  const { seat, rack, exposures } = holding;
  switch (move.type) {
    case 'exchange':
      return {
        ...holding,
        rack: [...without(rack, [move.tile]), 'J'],
        exposures: move.owner === seat ? redeemed(exposures, move.tile) : exposures,
      };
    case 'kong':
      return {
        ...holding,
        rack: without(rack, move.tiles),
        exposures: [...exposures, setOf(move.tiles, false)],
      };
    case 'add':
      return { ...holding, rack: without(rack, [move.tile]), exposures: enlarged(exposures, move) };
  }
}
