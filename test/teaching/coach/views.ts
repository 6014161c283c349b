// Thousands of moments at which the coach may be asked.
import { openCharleston } from '#engine/charleston/phase.ts';
import { deal } from '#engine/deal.ts';
import { turnsOf } from '#engine/game-log.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { seeded } from '#engine/random.ts';
import { nextToMove, replay } from '#engine/referee.ts';
import { bySeat, SEATS } from '#engine/seats.ts';
import { VARIANTS } from '#engine/variants.ts';
import { OPPONENTS } from '#players/opponents.ts';
import { playOn } from '#players/play-on.ts';
import { moveFor } from '#players/strategy.ts';
import { positionsFor } from '#teaching/puzzles/positions.ts';
import { cardIn } from '../../../bench/card-file.ts';
import { PRACTICE_CARD } from '../../content.ts';
import { opened } from '../hands.ts';

export const CARDS = {
  'the practice card': PRACTICE_CARD,
  'another full card': cardIn(new URL('../../../bench/cards/fitting.txt', import.meta.url)),
  'a card of five lines': PRACTICE_CARD.filter((_, at) => at % 11 === 3),
};

/** Every choice in so many hands, under both blind-pass rules. Now and then a player makes a rash call. */
export function viewsOn(card, hands, seed = 'coach') {
  return Array.from({ length: hands }, (_, number) => {
    const random = seeded(`${seed} ${number}`);
    const blindRule = number % 2 ? 'across' : 'arriving';
    const views = [];
    let game = openCharleston(deal(`${seed}-${number}`), { variant: 'modern', card, blindRule });
    for (let view; (view = nextToMove(game));) {
      const calls = legalMoves(view, 'call');
      const isPlain = view.task === 'draw' || (view.task === 'answer' && calls.length === 0);
      if (!isPlain || view.wall === 90) views.push(view);
      const isRash = calls.length > 0 && random.int(1, 100) <= 2;
      game = replay(game, [isRash ? random.pick(calls) : moveFor(view, OPPONENTS.modern)]);
    }
    return views;
  }).flat();
}

/** Every choice in so many Classic hands, from the first pass on. */
export function classicViews(hands) {
  return Array.from({ length: hands }, (_, number) => {
    const start = opened('classic', deal(`classic-${number}`, {}, VARIANTS.classic.set()));
    const log = playOn(
      start,
      bySeat(() => OPPONENTS.classic),
    );
    return SEATS.flatMap((seat) => turnsOf(log, seat))
      .filter(
        ({ view, move }) =>
          !/draw|let-go/.test(move.type) || legalMoves(view, 'call').length > 0 || view.wall === 60,
      )
      .map(({ view }) => view);
  }).flat();
}

/** Racks that may go blind or stop, which dealt hands seldom are. */
export const farAlongOn = (card, count) =>
  Array.from({ length: count }, (_, number) =>
    positionsFor(card, number % 2 ? 'blind' : 'stop', `far-${number}`),
  ).flat();
