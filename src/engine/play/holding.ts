import type { Card } from '../card/card.ts';
import { makeGroup, mayExchange, type Group } from '../classic/melds.ts';
import type { MoveOf } from '../game.ts';
import type { Seat } from '../seats.ts';
import { without, type BonusTile, type Tile } from '../tiles.ts';
import { facesOfCall, isExposedSetOf, setOf, type Board } from './board.ts';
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

export const holdingOf = ({
  seat,
  card,
  rack,
  board,
}: Omit<Holding, 'exposures' | 'bonus'> & { board: Board }): Holding => ({
  seat,
  card,
  rack,
  exposures: board.exposures[seat],
  bonus: board.bonus[seat],
});

function changeFirst(
  groups: Group[],
  isIt: (group: Group) => boolean,
  change: (group: Group) => Group,
): Group[] {
  const found = groups.find(isIt);
  return groups.map((group) => (group === found ? change(group) : group));
}

/** The same groups with this tile in place of the joker that stood for it. */
export const redeemed = (groups: Group[], tile: Tile): Group[] =>
  changeFirst(
    groups,
    (group) => mayExchange(group, tile, true),
    ({ faces, tiles }) => makeGroup(faces, [...tiles, tile], true),
  );

export const calledGroup = (discard: Tile, call: MoveOf<'call'>): Group =>
  makeGroup(facesOfCall(discard, call) ?? [], [discard, ...call.tiles], true);

export const afterCalling = (holding: Holding, discard: Tile, call: MoveOf<'call'>): Holding => ({
  ...holding,
  rack: without(holding.rack, call.tiles),
  exposures: [...holding.exposures, calledGroup(discard, call)],
});

/** Her tiles after a move made on her own turn, before any replacement. */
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
      return {
        ...holding,
        rack: without(rack, [move.tile]),
        exposures: changeFirst(
          exposures,
          (group) => isExposedSetOf(group, move.to),
          ({ tiles }) => setOf([...tiles, move.tile], true),
        ),
      };
  }
}
