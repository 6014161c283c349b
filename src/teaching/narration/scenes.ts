import { PASS_SIZE, receiverOf, senderTo, type Pass } from '#engine/charleston/passes.ts';
import { SEATS, type Seat } from '#engine/seats.ts';
import type { Tile } from '#engine/tiles.ts';

interface Arrow {
  from: Seat;
  to: Seat;
  tone?: 'faint' | 'wrong';
}

/** Face-down tiles in front of a seat. They travel there if they are `from` another. */
export interface Pile {
  at: Seat;
  count: number;
  from?: Seat;
  /** They stop in front of the learner on the way, as blind tiles do. */
  relayed?: boolean;
}

/** A picture of the table from one seat. Face-down tiles are only counted. */
export interface Scene {
  you: Seat;
  caption?: string;
  arrows?: Arrow[];
  piles?: Pile[];
  /** A word or two under a seat's name: what that player says or has done. */
  notes?: Partial<Record<Seat, string>>;
  /** Writes "your right" and so on under the other seats. */
  hints?: boolean;
  discard?: Tile;
  empty?: Seat;
}

export const passArrows = (pass: Pass, focus: Seat): Arrow[] =>
  // All four across arrows together would read as a grid.
  (pass.direction === 'across' ? [focus, receiverOf(pass, focus)] : SEATS).map((from) => ({
    from,
    to: receiverOf(pass, from),
    tone: from === focus ? undefined : 'faint',
  }));

export const passPiles = (pass: Pass): Pile[] =>
  SEATS.map((at) => ({ at, from: senderTo(pass, at), count: PASS_SIZE }));

export const passScene = (pass: Pass, you: Seat, { moving = false, focus = you } = {}): Scene => ({
  you,
  caption: pass.name,
  hints: true,
  arrows: passArrows(pass, focus),
  piles: moving ? passPiles(pass) : [],
});

/** A pass on which the learner gives `own` tiles and sends on the rest, which came `from` another, unseen. */
export function relayScene(pass: Pass, you: Seat, own: number, from = senderTo(pass, you)): Scene {
  const to = receiverOf(pass, you);
  const sender = senderTo(pass, you);
  return {
    ...passScene(pass, you),
    arrows: [
      { from, to: you },
      { from: you, to },
    ],
    piles: [
      { at: to, from: you, count: own },
      { at: to, from, count: PASS_SIZE - own, relayed: true },
      // Tiles sent on from across leave the learner all three of this pass's own.
      { at: you, from: sender, count: from === sender ? own : PASS_SIZE },
    ],
  };
}
