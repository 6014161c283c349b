// How likely a rack is to win, from the promise of each hand in reach.
import type { Card } from '#engine/card/card.ts';
import type { Target } from '#engine/card/matcher.ts';
import { openHands, tally } from '#engine/card/tally.ts';
import { itemAt } from '#engine/item-at.ts';
import { copiesInSet, countKinds, kindOf, TILE_KINDS, without, type Tile } from '#engine/tiles.ts';
import { handRows, momentRows, type Moment, type Supply } from './features.ts';
import { logOddsOf, momentSums, promiseOf } from './network.ts';

export interface Position {
  card: Card;
  rack: Tile[];
  exposed: Tile[][];
  /** Discards, and the natural tiles in everyone's exposures. */
  faceUp: Tile[];
  moment: Moment;
}

export interface Outlook {
  position: Position;
  supply: Supply;
  hands: Target[];
  /** For each of `hands`, once the player has given up these tiles. */
  promises(gives: readonly Tile[]): number[];
  logOdds(gives: readonly Tile[]): number;
}

/** Hands within this many tiles of the nearest always count. */
const REACH = 2;
/** Further ones count too, until there are this many. The nearest may be hard, or past making. */
const ENOUGH = 40;

function handsInReach({ card, rack, exposed }: Position): Target[] {
  const { matched, most } = tally(card, rack, exposed);
  const howMany = Array<number>(most + 1).fill(0);
  for (const count of matched) howMany[count]!++;
  let least = most;
  for (let found = itemAt(howMany, most); least > 0 && (least > most - REACH || found < ENOUGH);)
    found += itemAt(howMany, --least);
  return openHands(card, exposed).targets.filter((_, place) => matched[place]! >= least);
}

const COPIES = TILE_KINDS.map(copiesInSet);
const JOKER = kindOf('J');

function supplyFor({ rack, faceUp }: Position): Supply {
  const unseen = countKinds([...rack, ...faceUp]).map((seen, kind) =>
    Math.max(0, itemAt(COPIES, kind) - seen),
  );
  return { unseen, faceUp: countKinds(faceUp) };
}

/** A hand with less than this share of the promise is not weighed again when it loses a tile. It keeps a quarter. */
const TRIFLE = 0.0005;

export function outlookOf(position: Position): Outlook {
  const [near, supply] = [handsInReach(position), supplyFor(position)];
  const moment = momentSums(momentRows(position.moment));
  const held = countKinds(position.rack);
  const rows: number[] = [];
  // Late in a hand every near one may be past making.
  const isAnyLeft = near.some((hand) => handRows(hand, held, supply, rows) < Infinity);
  const hands = isAnyLeft ? near : openHands(position.card, position.exposed).targets;
  const weigh = (hand: Target, counts: number[]): number =>
    promiseOf(rows, handRows(hand, counts, supply, rows), moment);

  /** For each kind of tile held, the hands that use it: the hand's place, then how many it takes. */
  const users = held.map((): number[] => []);
  const start = { promises: Array<number>(hands.length), total: 0 };
  const jokerUsers = itemAt(users, JOKER);
  hands.forEach((hand, place) => {
    start.total += start.promises[place] = weigh(hand, held);
    jokerUsers.push(place, hand.wildSlots);
    for (const { kind, natural, wild } of hand.needs)
      if (held[kind]) users[kind]!.push(place, natural + wild);
  });
  const known = new Map([['', start]]);

  /** Works from the same tiles less the last, and weighs again only the hands that miss it. */
  function less(gives: readonly Tile[]): typeof start {
    const key = gives.join();
    const found = known.get(key);
    if (found) return found;
    const before = less(gives.slice(0, -1));
    const after = { promises: before.promises.slice(), total: before.total };
    const kept = countKinds(without(position.rack, gives));
    const lost = kindOf(itemAt(gives, -1));
    const [uses, left] = [itemAt(users, lost), itemAt(kept, lost)];
    for (let at = 0; at < uses.length; at += 2) {
      if (left >= uses[at + 1]!) continue;
      const place = uses[at]!;
      const was = before.promises[place]!;
      after.promises[place] = was < TRIFLE * before.total ? was / 4 : weigh(hands[place]!, kept);
      after.total += after.promises[place] - was;
    }
    known.set(key, after);
    return after;
  }

  return {
    position,
    supply,
    hands,
    promises: (gives) => less(gives).promises,
    logOdds: (gives) => logOddsOf(Math.max(0, less(gives).total)),
  };
}
