// Plays the same seeded deals three ways from one seat, against three computer players.
import { openCharleston } from '../src/engine/charleston/phase.ts';
import { holdingOf } from '../src/engine/play/holding.ts';
import { viewOf } from '../src/engine/view.ts';
import { COACH, spareTiles } from '../src/players/coach.ts';
import { deal } from '../src/engine/deal.ts';
import { playOn } from '../src/players/play-on.ts';
import { PLAIN_PLAYER, type Strategy } from '../src/players/strategy.ts';
import { seeded, type Random } from '../src/engine/random.ts';
import { bySeat, SEATS } from '../src/engine/seats.ts';
import { naturals, without } from '../src/engine/tiles.ts';
import { toGo } from '../src/teaching/play-advice.ts';
import { PRACTICE_CARD } from '../test/content.ts';

const DEALS = 1000;

const WAYS: Record<string, (random: Random) => Strategy> = {
  coach: () => COACH,
  'keep the nearest hand': (random) => ({
    ...COACH,
    choose(view, count) {
      const { rack } = view;
      const spare = random.shuffle(spareTiles(holdingOf(view)));
      return [...spare, ...random.shuffle(naturals(without(rack, spare)))].slice(0, count);
    },
  }),
  'random legal passing': (random) => ({
    ...PLAIN_PLAYER,
    choose: ({ rack }, count) => random.shuffle(naturals(rack)).slice(0, count),
  }),
};

function playDeal(number: number, way: (random: Random) => Strategy) {
  const seat = SEATS[number % SEATS.length]!;
  const start = openCharleston(deal(`bench-${number}`), {
    variant: 'modern',
    card: PRACTICE_CARD,
    blindRule: 'arriving',
  });
  const strategies = { ...bySeat(() => COACH), [seat]: way(seeded(`choices-${number}`)) };
  const { game, moves } = playOn(start, strategies, ({ phase }) => phase !== 'charleston');
  return {
    gain: toGo(viewOf(start, seat)) - toGo(viewOf(game, seat)),
    stopped: Number(game.heard.stoppedBy !== null),
    blind: Number(moves.some((move) => move.type === 'pass' && move.blind.length > 0)),
  };
}

const mean = (values: number[]): number => values.reduce((sum, value) => sum + value) / values.length;
const margin = (values: number[]): number => {
  const middle = mean(values);
  return 1.96 * Math.sqrt(mean(values.map((value) => (value - middle) ** 2)) / values.length);
};
const percent = (values: number[]): string => `${(mean(values) * 100).toFixed(0)}%`;

const results = Object.entries(WAYS).map(([name, way]) => ({
  name,
  games: Array.from({ length: DEALS }, (_, number) => playDeal(number, way)),
}));
const coachGames = results[0]!.games;

console.log(`Mean tiles gained toward the nearest hand, over ${DEALS} deals (± is a 95% interval)`);
for (const { name, games } of results) {
  const lead = games.map(({ gain }, number) => coachGames[number]!.gain - gain);
  const behind =
    games === coachGames ? '' : `  coach leads by ${mean(lead).toFixed(2)} ± ${margin(lead).toFixed(2)}`;
  console.log(
    `  ${name.padEnd(24)}${mean(games.map(({ gain }) => gain))
      .toFixed(2)
      .padStart(6)}${behind}`,
  );
  if (behind && mean(lead) <= 0) process.exitCode = 1;
}
console.log(
  `With four coaches, ${percent(coachGames.map(({ stopped }) => stopped))} of deals are stopped`,
  `and ${percent(coachGames.map(({ blind }) => blind))} have a blind pass.`,
);
