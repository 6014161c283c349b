import type { Card } from '#engine/card/card.ts';
import { openCharleston } from '#engine/charleston/phase.ts';
import { deal } from '#engine/deal.ts';
import type { GameLog } from '#engine/game-log.ts';
import type { Game } from '#engine/game.ts';
import type { Seat } from '#engine/seats.ts';
import type { BlindRule } from '#engine/table-rules.ts';
import { viewOf, type OverView } from '#engine/view.ts';
import { playOn } from '#players/play-on.ts';
import type { Player } from '#players/strategy.ts';

export interface Played {
  log: GameLog;
  end: OverView;
  /** Undefined after a wall game. */
  winner?: Seat;
}

function playOut(start: Game, players: Record<Seat, Player>): Played {
  const log = playOn(start, players);
  const end = viewOf(log.game, 'E');
  if (end.phase !== 'over') throw new Error('The hand did not end.');
  return { log, end, winner: end.win?.seat };
}

/** Plays one modern hand, from the deal to its end. */
export const playDeal = (
  code: string,
  card: Card,
  players: Record<Seat, Player>,
  blindRule: BlindRule = 'arriving',
): Played => playOut(openCharleston(deal(code), { variant: 'modern', card, blindRule }), players);
