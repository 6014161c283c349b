// Bundled by engine.ts, and run in the browser.
import type { Card } from '#engine/card/card.ts';
import { rankCard } from '#engine/card/matcher.ts';
import { judgeHand } from '#engine/classic/judge.ts';
import { SCORINGS } from '#engine/classic/scorings.ts';
import { deal } from '#engine/deal.ts';
import { turnsOf, type Turn } from '#engine/game-log.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { seeded } from '#engine/random.ts';
import { bySeat } from '#engine/seats.ts';
import { parseTiles, repeat } from '#engine/tiles.ts';
import { OPPONENTS } from '#players/opponents.ts';
import type { LiveView } from '#players/rating.ts';
import { adviceFor } from '#teaching/coach/advice.ts';
import { remarkOn } from '#teaching/coach/remark.ts';
import { findPuzzle } from '#teaching/puzzles/puzzle.ts';
import { THEME_IDS } from '#teaching/puzzles/themes.ts';
import { playDeal } from './deals.ts';

// With a pair and four tiles near one another, eight jokers can be read in the most ways.
const BESIDE_EIGHT_JOKERS = [
  '5B 5B 3B 4B 6B 7B',
  '4B 4B 5B 5B 6B 6B',
  '3B 3B 5B 5B 7B 7B',
  '5B 5B 5B 4B 4B 6B',
  '5B 5B 3C 7C 3D 7D',
  '3B 3B 5C 5C 7D 7D',
];

function time(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export function ranking(card: Card): number[] {
  const racks = Array.from({ length: 200 }, (_, at) => deal(`bench ${at}`).racks.E);
  return racks.map((rack) => time(() => rankCard(card, rack)));
}

export function rankingMidGame(card: Card): number[] {
  return Array.from({ length: 200 }, (_, at) => {
    const { E, S, W, N } = deal(`bench ${at}`).racks;
    const tile = E.find((each) => each !== 'J');
    const showing = { exposed: [[tile, 'J', 'J']], seen: [...S, ...W, ...N] };
    return time(() => rankCard(card, E.slice(3), card.length, showing));
  });
}

/** South's real choices in three hands. The card and racks are copies, so nothing worked out in playing them is reused. */
function choicesOn(card: Card): Turn<LiveView>[] {
  const players = bySeat(() => OPPONENTS.modern);
  const turns = ['a', 'b', 'c'].flatMap((code) => turnsOf(playDeal(code, card, players).log, 'S'));
  return structuredClone(
    turns.filter(
      ({ view, move }) => !['draw', 'look', 'let-go'].includes(move.type) || legalMoves(view, 'call')[0],
    ),
  );
}

export const advising = (card: Card): number[] =>
  choicesOn(card).map(({ view }) => time(() => adviceFor(view, { opponents: 'steady' })));

export const remarking = (card: Card): number[] =>
  choicesOn(card)
    .filter(({ move }) => move.type === 'pass' || move.type === 'discard')
    .map(({ view, move }, at) => {
      const careless = seeded(`${at}`).pick(legalMoves(view, move.type));
      return time(() => remarkOn(view, careless));
    });

export const findingPuzzles = (card: Card): number[] =>
  ['a', 'b', 'c'].flatMap((seed) => THEME_IDS.map((theme) => time(() => findPuzzle(card, theme, seed))));

export function scoring(): number[] {
  return BESIDE_EIGHT_JOKERS.flatMap((text) => {
    const hand = { declared: [], bonus: [], loose: [...parseTiles(text), ...repeat('J', 8)] };
    return (['discard', 'wall'] as const).map((won) =>
      time(() => {
        const verdict = judgeHand(hand, { seat: 'E', won, tile: hand.loose[0] }, SCORINGS.classic);
        if (!('score' in verdict)) throw new Error(`${text} was not scored: ${verdict.result}`);
      }),
    );
  });
}
