// Plays seeded hands of each game between four computer players, and reports how they end.
import { parseArgs } from 'node:util';
import type { Card } from '#engine/card/card.ts';
import { openCharleston } from '#engine/charleston/phase.ts';
import { ITEM_NAMES } from '#engine/classic/scorings.ts';
import { deal } from '#engine/deal.ts';
import { outcomeOf, type Winnings } from '#engine/play/outcome.ts';
import { bySeat } from '#engine/seats.ts';
import type { Variant } from '#engine/variant-names.ts';
import { VARIANTS } from '#engine/variants.ts';
import { viewOf } from '#engine/view.ts';
import { CLASSIC_PLAYER } from '#players/classic-player.ts';
import { OPPONENTS } from '#players/opponents.ts';
import { playOn } from '#players/play-on.ts';
import type { Strategy } from '#players/strategy.ts';
import { TILE_COUNTER } from '#players/tile-counter.ts';
import { PRACTICE_CARD } from '../test/content.ts';
import { cardIn } from './card-file.ts';

const { values } = parseArgs({
  options: {
    hands: { type: 'string', default: '2000' },
    seed: { type: 'string', default: 'bench' },
    card: { type: 'string' },
  },
});
const HANDS = Number(values.hands);

function playHand(variant: Variant, card: Card, strategy: Strategy, number: number) {
  const dealt = deal(`${values.seed}-${number}`, {}, VARIANTS[variant].set());
  const start = openCharleston(dealt, { variant, card, blindRule: 'arriving' });
  const { game, moves } = playOn(
    start,
    bySeat(() => strategy),
  );
  const view = viewOf(game, 'E');
  if (view.phase !== 'over') throw new Error(`Hand ${number} did not end.`);
  return {
    win: view.win,
    winnings: outcomeOf(view).winnings,
    exposures: Object.values(game.board.exposures).flat().length,
    discards: moves.filter(({ type }) => type === 'discard').length,
  };
}

/** A modern win's section, or the patterns that a Classic one scored. */
function sectionOf(winnings: Winnings): string {
  if ('match' in winnings) return winnings.match.line.section;
  const patterns = winnings.score.items.filter(({ id, points }) => !points || id === 'allSequences');
  return patterns.map(({ id }) => ITEM_NAMES[id]).join(', ') || 'Points alone';
}

const percent = (some: number, all: number): string => `${((100 * some) / all).toFixed(1)}%`;

function report(title: string, variant: Variant, card: Card, strategy: Strategy): void {
  const began = performance.now();
  const hands = Array.from({ length: HANDS }, (_, number) => playHand(variant, card, strategy, number));
  const seconds = (performance.now() - began) / 1000;
  const wins = hands.flatMap(({ winnings, ...hand }) => (winnings ? [{ ...hand, winnings }] : []));
  const ofWins = (test: (win: (typeof wins)[number]) => unknown): string =>
    percent(wins.filter(test).length, wins.length);
  const sections = [...Map.groupBy(wins, ({ winnings }) => sectionOf(winnings))].sort(
    (a, b) => b[1].length - a[1].length,
  );

  console.log(`${title}, ${HANDS} hands`);
  console.log(`  hands a second     ${(HANDS / seconds).toFixed(0)}`);
  console.log(`  wall games         ${percent(HANDS - wins.length, HANDS)}`);
  console.log(
    `  discards to a win  ${(wins.reduce((sum, { discards }) => sum + discards, 0) / wins.length).toFixed(1)}`,
  );
  console.log(
    `  exposures a hand   ${(hands.reduce((sum, { exposures }) => sum + exposures, 0) / HANDS).toFixed(1)}`,
  );
  console.log(`  self-picked        ${ofWins(({ win }) => !win?.arrival.discarder)}`);
  if (variant === 'modern')
    console.log(
      `  concealed hands    ${ofWins(({ winnings }) => 'match' in winnings && winnings.match.line.concealed)}`,
    );
  for (const [name, some] of sections)
    console.log(`    ${percent(some.length, wins.length).padStart(5)}  ${name}`);
}

const card = values.card ? cardIn(values.card) : PRACTICE_CARD;
report('Modern, four tile counters', 'modern', card, TILE_COUNTER);
report('Modern, as at the practice table', 'modern', card, OPPONENTS.modern);
report('Classic', 'classic', [], CLASSIC_PLAYER);
