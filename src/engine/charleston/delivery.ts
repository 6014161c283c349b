import { bySeat, SEATS, type Seat } from '../seats.ts';
import type { Tile } from '../tiles.ts';
import { receiverOf, type Pass } from './passes.ts';
import type { Outgoing } from './phase.ts';

/** One player, while a pass goes around. */
interface Passer {
  /** The player's own tiles, until they are sent. */
  toSend: Tile[];
  /** The positions of the arriving tiles that were chosen to go on. */
  chosen: number[];
  /** How many unseen tiles have yet to be sent on. */
  owed: number;
  /** What has arrived and stayed. */
  received: Tile[];
}

/** The choice of positions holds if those tiles have all come. While a debt is being paid, the first to come go on. */
function positionsToForward({ chosen, owed, received }: Passer): number[] {
  const choiceHolds = owed === chosen.length && chosen.every((position) => position < received.length);
  return choiceHolds ? chosen : [...received.keys()].slice(0, owed);
}

/** Sends all that can go now, and returns how many tiles that was. */
function send(passer: Passer, receiver: Passer): number {
  const positions = positionsToForward(passer);
  const sent = [...passer.toSend, ...passer.received.filter((_, position) => positions.includes(position))];
  passer.toSend = [];
  passer.owed -= positions.length;
  passer.received = passer.received.filter((_, position) => !positions.includes(position));
  receiver.received.push(...sent);
  return sent.length;
}

/** A blind passer waits for a neighbor, so the pass starts from whoever gives the most from the rack. */
function passingOrder(pass: Pass, outgoing: Record<Seat, Outgoing>): Seat[] {
  // Across, nobody waits for anyone.
  if (pass.direction === 'across') return [...SEATS];
  const gives = (seat: Seat): number => outgoing[seat].tiles.length;
  const order: Seat[] = [];
  let seat = SEATS.reduce((most, each) => (gives(each) > gives(most) ? each : most));
  for (; !order.includes(seat); seat = receiverOf(pass, seat)) order.push(seat);
  return order;
}

/**
 * Carries one pass around the table and returns what each seat keeps. One lap is enough unless all four are blind. Then
 * the first player owes tiles, and unseen ones go around until every debt is paid.
 */
export function deliver(pass: Pass, outgoing: Record<Seat, Outgoing>): Record<Seat, Tile[]> {
  const passers = bySeat((seat): Passer => {
    const { tiles, blind } = outgoing[seat];
    return { toSend: tiles, chosen: blind, owed: blind.length, received: [] };
  });
  const order = passingOrder(pass, outgoing);
  let movedThisLap: number;
  do {
    movedThisLap = 0;
    for (const seat of order) movedThisLap += send(passers[seat], passers[receiverOf(pass, seat)]);
  } while (movedThisLap > 0);
  return bySeat((seat) => passers[seat].received);
}
