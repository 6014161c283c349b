// What one move is worth to the coach: the chance to win after it, less what it gives away.
import type { Card, CardLine } from '#engine/card/card.ts';
import type { Move } from '#engine/game.ts';
import { itemAt } from '#engine/item-at.ts';
import { countOf, naturals, sortTiles, without, type Tile } from '#engine/tiles.ts';
import type { CharlestonView, PlayView } from '#engine/view.ts';
import { dangerOf } from './danger.ts';
import { giftsIn, sizeOf } from './gifts.ts';
import { chanceAt } from './odds/network.ts';
import { outlookOf, type Outlook } from './odds/outlook.ts';
import { passingPosition, playingPosition } from './odds/position.ts';

export type LiveView = CharlestonView | PlayView;

export interface Rating {
  move: Move;
  /** What leaves the player's rack: by this move, or by the pass or discard that best follows it. */
  gives: Tile[];
  /** Of the whole card, or of the pinned line alone. */
  outlook: Outlook;
  /** Of a win on any line. It ranks moves well; calibration.ts turns it into a figure to show. */
  logOdds: number;
  /** The same, or of making the pinned line. */
  aimed: number;
  /** On the scale of a chance. The highest is the coach's choice. */
  merit: number;
}

// These are in log-odds: 0.1 is about two points of a one-in-four chance.
const GIFT_COST = 0.12;
/** When little else tells two passes apart, keep the pair, as teachers do. */
const PAIR_COST = 0.12;
/** A blind pass or a stop gains next to nothing on average, so it must be clearly better. */
const BLIND_COST = 0.05;
const STOP_COST = 0.1;
/** When all else is equal, take the joker. */
const EXCHANGE_GAIN = 0.02;

/** What not throwing the winning tile is worth, beside a win of one's own. */
const SAFETY = 0.15;
/** With a line pinned, the rest of the card only breaks ties. */
const PIN_WEIGHT = 0.95;
/** How many part-made passes are carried on to the next tile. */
const BEAM = 3;

function leaningAgainst(move: Move): number {
  if (move.type === 'pass') return BLIND_COST * move.blind.length;
  if (move.type === 'stop') return STOP_COST;
  return move.type === 'exchange' ? -EXCHANGE_GAIN : 0;
}

function leaningAgainstPassing(rack: Tile[], gives: Tile[]): number {
  const pairs = new Set(gives.filter((tile) => countOf(rack, tile) === 2));
  return GIFT_COST * sizeOf(giftsIn(gives)) + PAIR_COST * pairs.size;
}

/** A card's hands are cached by the card itself, so each line keeps one card of its own. */
const oneLineCards = new WeakMap<CardLine, Card>();
function cardOf(line: CardLine): Card {
  const card = oneLineCards.get(line) ?? [line];
  oneLineCards.set(line, card);
  return card;
}

/** Rates a move with any choice of the tiles that it gives up. */
export function raterFor(view: LiveView, move: Move, pinned?: CardLine): (gives: Tile[]) => Rating {
  const position = view.phase === 'play' ? playingPosition(view, move) : passingPosition(view, move);
  const whole = outlookOf(position);
  const outlook = pinned ? outlookOf({ ...position, card: cardOf(pinned) }) : whole;
  return (gives) => {
    const logOdds = whole.logOdds(gives);
    const aimed = pinned ? PIN_WEIGHT * outlook.logOdds(gives) + (1 - PIN_WEIGHT) * logOdds : logOdds;
    const passing = view.phase === 'play' ? 0 : leaningAgainstPassing(view.rack, gives);
    const danger = view.phase === 'play' && gives[0] ? dangerOf(view, gives[0]) : 0;
    const chance = chanceAt(aimed - passing - leaningAgainst(move));
    return { move, gives, outlook, logOdds, aimed, merit: chance - danger * (chance + SAFETY) };
  };
}

export const byMerit = (a: Rating, b: Rating): number => b.merit - a.merit;

/** The best ways found to give up so many tiles, best first. Only a discard may be a joker. */
export function bestGivings(rate: (gives: Tile[]) => Rating, count: number): Rating[] {
  let found = [rate([])];
  const { rack, moment } = itemAt(found, 0).outlook.position;
  const mayGo = sortTiles('wall' in moment ? rack : naturals(rack));
  for (let size = 0; size < count; size++) {
    const longer = found
      .slice(0, BEAM)
      .flatMap(({ gives }) => without(mayGo, gives).map((tile) => [...gives, tile]));
    const different = new Map(longer.map((gives) => [String(sortTiles(gives)), gives]));
    found = [...different.values()].map(rate).sort(byMerit);
  }
  return found;
}
