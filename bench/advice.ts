// Checks two claims of the coach's by playing hands out: the chances that it shows, and the passes that it marks down.
import { PASS_SIZE, passesOf } from '#engine/charleston/passes.ts';
import { LEVELS, type Level } from '#engine/levels.ts';
import { seeded } from '#engine/random.ts';
import { bySeat, SEATS } from '#engine/seats.ts';
import { naturals, without } from '#engine/tiles.ts';
import { COACH } from '#players/coach.ts';
import { chanceOf } from '#players/odds/calibration.ts';
import type { Rating } from '#players/rating.ts';
import type { Player } from '#players/strategy.ts';
import { BANDS, remarkOn } from '#teaching/coach/remark.ts';
import { playDeal } from './deals.ts';
import { mean, withMargin } from './figures.ts';
import { follow, OTHERS } from './followed.ts';
import { optionsGiven } from './options.ts';

const { deals, seed, card, cardName } = optionsGiven(2000);
/** With fewer hands than this behind it, a figure is mostly luck. */
const ENOUGH_HANDS = 300;

function stageOf({ outlook: { position } }: Rating): string {
  if (!('wall' in position.moment)) return 'Charleston';
  return position.moment.wall > 60 ? 'early' : position.moment.wall > 20 ? 'middle' : 'late';
}

function reportChances(level: Level): void {
  const shown: { number: number; chance: number; stage: string; won: number }[] = [];
  const wins = Array.from({ length: deals }, (_, number) =>
    follow(seed, number, { card, level }, (rating, hasWon) =>
      shown.push({ number, chance: chanceOf(rating, level), stage: stageOf(rating), won: Number(hasWon) }),
    ),
  );
  console.log(`Against ${level} players, the coach wins ${withMargin(wins.map(Number))}%`);
  const byChance = [...Map.groupBy(shown, ({ chance }) => chance)].sort(([a], [b]) => a - b);
  for (const [name, some] of [...byChance, ...Map.groupBy(shown, ({ stage }) => stage)]) {
    const hands = new Set(some.map(({ number }) => number)).size;
    const [said, won] = [mean(some.map(({ chance }) => chance)), 100 * mean(some.map((each) => each.won))];
    const note = hands < ENOUGH_HANDS ? ' (few)' : '';
    const label = typeof name === 'string' ? `, ${name}` : '';
    console.log(
      `  shown ${said.toFixed(1).padStart(4)}, won ${won.toFixed(1).padStart(4)}, in ${hands} hands${label}${note}`,
    );
  }
}

/** Plays a deal twice. The second time, one of her passes has one to three tiles picked by chance. */
function withOnePassChanged(number: number): { band: string; change: number } {
  const [random, seat] = [seeded(`${seed} pass ${number}`), SEATS[number % SEATS.length]!];
  const changed = random.pick(passesOf('first')).id;
  let band = 'none';
  const careless: Player = (view) => {
    const best = COACH(view);
    if (view.phase !== 'charleston' || view.pass.id !== changed || best.type !== 'pass') return best;
    const kept = random.shuffle(best.tiles).slice(random.int(1, PASS_SIZE));
    const tiles = [...kept, ...random.shuffle(naturals(without(view.rack, kept)))].slice(
      0,
      best.tiles.length,
    );
    band = remarkOn(view, { ...best, tiles })?.band ?? 'none';
    return { ...best, tiles };
  };
  const [asAdvised, asPlayed] = [COACH, careless].map((her) => {
    const players = bySeat((each) => (each === seat ? her : OTHERS.steady));
    return Number(playDeal(`${seed}-${number}`, card, players).winner === seat);
  });
  return { band, change: asPlayed! - asAdvised! };
}

console.log(`${deals} deals from the seed "${seed}", on ${cardName}. ± is a 95% interval.`);
const passes = Array.from({ length: deals }, (_, number) => withOnePassChanged(number));
console.log('Change in wins, in points, when one pass is not the coach’s, by how far it was marked down');
for (const band of ['none', ...Object.keys(BANDS)]) {
  const changes = passes.filter((pass) => pass.band === band).map(({ change }) => change);
  if (changes.length > 0)
    console.log(`  ${band.padEnd(7)}${withMargin(changes).padStart(12)}, in ${changes.length} deals`);
}
LEVELS.forEach(reportChances);
