// Plays the coach against three tile counters, from each seat in turn. The last line is JSON, for the whole coach.
import { outcomeOf } from '#engine/play/outcome.ts';
import { bySeat, SEATS } from '#engine/seats.ts';
import { COACH } from '#players/coach.ts';
import { moveFor, type Player } from '#players/strategy.ts';
import { TILE_COUNTER } from '#players/tile-counter.ts';
import { playDeal } from './deals.ts';
import { margin, mean, sum, withMargin } from './figures.ts';
import { optionsGiven } from './options.ts';

const { deals, seed, card, cardName } = optionsGiven(4000);

function report(title: string, player: Player): Record<string, number> {
  const hands = Array.from({ length: deals }, (_, number) => {
    const seat = SEATS[number % SEATS.length]!;
    const players = bySeat((each) => (each === seat ? player : TILE_COUNTER));
    const { end, winner } = playDeal(`${seed}-${number}`, card, players);
    return {
      won: Number(winner === seat),
      lost: Number(winner !== undefined && winner !== seat),
      threw: Number(end.win?.arrival.discarder === seat),
      points: outcomeOf(end).gains[seat],
    };
  });
  const all = (name: keyof (typeof hands)[number]): number[] => hands.map((hand) => hand[name]);
  const eachOther = all('lost').map((lost) => lost / 3);
  const ratio = mean(all('won')) / mean(eachOther);
  const spread = margin(hands.map(({ won, lost }) => won - (ratio * lost) / 3)) / mean(eachOther);
  console.log(title);
  console.log(`  wins                    ${withMargin(all('won'))}%`);
  console.log(`  each tile counter wins  ${withMargin(eachOther)}%`);
  if (Number.isFinite(ratio))
    console.log(`  times as often          ${ratio.toFixed(2)} ± ${spread.toFixed(2)}`);
  console.log(`  throws the winning tile ${withMargin(all('threw'))}%`);
  console.log(`  points a hand           ${withMargin(all('points'), 1)}`);
  const [wins, othersWins] = [sum(all('won')), sum(all('lost'))];
  return { deals, wins, othersWins, wallGames: deals - wins - othersWins };
}

console.log(`${deals} deals from the seed "${seed}", on ${cardName}. ± is a 95% interval.`);
report('Its Charleston alone, then counting tiles', (view) =>
  moveFor(view, view.phase === 'charleston' ? COACH : TILE_COUNTER),
);
console.log(JSON.stringify(report('The whole coach', COACH)));
