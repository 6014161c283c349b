// The table that a puzzle's code stands for. Nothing here asks the coach, so a link keeps its rack when the coach changes.
import type { Card } from '#engine/card/card.ts';
import { handsOf } from '#engine/card/hands.ts';
import { AFTER_STOP, FIRST_PASS, passById, type Pass } from '#engine/charleston/passes.ts';
import { openCharleston } from '#engine/charleston/phase.ts';
import { deal } from '#engine/deal.ts';
import { turnsOf } from '#engine/game-log.ts';
import type { Game } from '#engine/game.ts';
import { seeded } from '#engine/random.ts';
import { bySeat } from '#engine/seats.ts';
import { copiesInSet, countOf, type Tile } from '#engine/tiles.ts';
import { viewOf, type SeatView } from '#engine/view.ts';
import { playOn } from '#players/play-on.ts';
import { TILE_COUNTER } from '#players/tile-counter.ts';
import type { Theme } from './themes.ts';

const SEAT = 'S';

const opened = (card: Card, code: string, from: Pass, rack: Tile[] = []): Game =>
  openCharleston(deal(code, { [SEAT]: rack }), { variant: 'modern', card, blindRule: 'arriving' }, from);

/** Racks that are this far along are rare, so they are made: most of one hand, and the deal fills in the rest. */
function headStart(card: Card, code: string): Tile[] {
  const random = seeded(`puzzle ${code}`);
  const tiles = random.shuffle(random.pick(handsOf(random.pick(card))).flat()).slice(0, random.int(8, 12));
  const jokers = random.int(0, 2);
  return tiles.map((tile, at) =>
    at < jokers || countOf(tiles.slice(0, at), tile) >= copiesInSet(tile) ? 'J' : tile,
  );
}

/** A code gives one position in the Charleston, or each of one seat's turns in a hand that tile counters play. */
export function positionsFor(card: Card, task: Theme['task'], code: string): SeatView[] {
  if (task === 'pass') return [viewOf(opened(card, code, FIRST_PASS), SEAT)];
  if (task === 'blind' || task === 'stop') {
    const pass = task === 'stop' ? AFTER_STOP : passById('last-right');
    return [viewOf(opened(card, code, pass, headStart(card, code)), SEAT)];
  }
  const players = bySeat(() => TILE_COUNTER);
  const log = playOn(opened(card, code, FIRST_PASS), players);
  const wanted = task === 'call' ? 'answer' : 'discard';
  return turnsOf(log, SEAT).flatMap(({ view }) => (view.task === wanted ? view : []));
}
