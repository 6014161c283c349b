import { bySeat, SEATS, type Seat } from '../seats.ts';
import type { Tile } from '../tiles.ts';
import type { Outgoing } from './game.ts';
import { receiverOf, type Pass } from './passes.ts';

/**
 * Carries one pass around the table and returns what each seat keeps.
 *
 * A blind passer waits for her neighbor, so the pass starts from whoever gives the most of her own. If that is fewer
 * than three, everyone is blind: she owes the rest, and unseen tiles go around until every debt is paid.
 */
export function deliver(pass: Pass, outgoing: Record<Seat, Outgoing>): Record<Seat, Tile[]> {
  const own = bySeat((seat) => [...outgoing[seat].tiles]);
  const owed = bySeat((seat) => outgoing[seat].blind.length);
  const inFront = bySeat((): Tile[] => []);

  const send = (seat: Seat): number => {
    const pile = inFront[seat];
    const chosen = outgoing[seat].blind;
    const canChoose = owed[seat] === chosen.length && chosen.every((position) => position < pile.length);
    const goesOn = (position: number): boolean =>
      canChoose ? chosen.includes(position) : position < owed[seat];
    const forwarded = pile.filter((_, position) => goesOn(position));
    inFront[seat] = pile.filter((_, position) => !goesOn(position));
    owed[seat] -= forwarded.length;
    const sent = [...own[seat].splice(0), ...forwarded];
    inFront[receiverOf(pass, seat)].push(...sent);
    return sent.length;
  };

  const starter = SEATS.reduce((most, seat) => (own[seat].length > own[most].length ? seat : most));
  const chain = [starter];
  while (chain.length < SEATS.length) {
    const next = receiverOf(pass, chain.at(-1)!);
    // An across pass is two separate pairs.
    chain.push(chain.includes(next) ? SEATS.find((seat) => !chain.includes(seat))! : next);
  }
  let moved: number;
  do moved = chain.reduce((sum, seat) => sum + send(seat), 0);
  while (moved > 0);
  return inFront;
}
