// Follows the coach through whole hands, and holds every sentence to the engine and to the rest of the screen.
import { expect, it } from 'vitest';
import { CONTROLS } from '#components/play/controls.ts';
import { turnsOf } from '#engine/game-log.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { bySeat, SEATS } from '#engine/seats.ts';
import { tileName } from '#engine/tiles.ts';
import { bestHandsLedBy } from '#players/best-hands.ts';
import { COACH } from '#players/coach.ts';
import { OPPONENTS } from '#players/opponents.ts';
import { adviceFor } from '#teaching/coach/advice.ts';
import { advisedChance } from '#teaching/coach/judgment.ts';
import { advisedCallWords } from '#teaching/coach/play-advice.ts';
import { callOffers } from '#teaching/narration/offers.ts';
import { playTalk } from '#teaching/narration/play-talk.ts';
import { countWord } from '#teaching/narration/words.ts';
import { playDeal } from '../../../bench/deals.ts';
import { sampleSize } from '../../samples.ts';
import { GAMES, playHand, tilesFrom } from '../hands.ts';
import { after, expectTrue } from './claims.ts';
import { CARDS } from './views.ts';

const AGREES = {
  'let-go': [
    /^(You can’t use it|You could call, but it’s better to let it go|It fits, but .*)\.$/,
    /^Let it go$/,
  ],
  call: [/^That tile is worth calling/, /^Call$/],
  mahjong: [/complete/, /^Mahjong$/],
  exchange: [/^You can exchange your .* for a joker/, /^Exchange$/],
  discard: [/^Tap a tile to discard|better not to/, /^Discard /],
  kong: [/^Tap Kong/, /^Kong$/],
  add: [/^Tap Kong/, /^Kong$/],
};

function expectOneJudgment(view, { move, tiles }, pinned) {
  const advised = advisedChance(view, pinned);
  const { ask } = playTalk(view, { hints: true, isAsked: true, advised });
  const chosen = move.type === 'discard' ? tiles : [];
  const { main, others, mahjong } = CONTROLS[`${view.task}ing`]({ view, chosen, hints: true, advised });
  const urged = [main, ...others, mahjong].filter(({ isUrged }) => isUrged).map(({ label }) => label);
  const [prompt, button] = AGREES[move.type];
  expect([ask, urged]).toEqual([expect.stringMatching(prompt), [expect.stringMatching(button)]]);
  if (move.type === 'call' && view.variant === 'modern' && !pinned)
    expect(advisedCallWords(view, move)).toMatch(
      new RegExp(
        `need ${countWord(tilesFrom(view.card, ...after(view, move)))} tiles?, (down from|for a likelier)`,
      ),
    );
  if (move.type === 'exchange') expect(ask).toContain(tileName(move.tile));
  if (move.type === 'call')
    expect(callOffers(view, []).offers.map((offer) => offer.move)).toContainEqual(move);
}

const isChoice = (view) =>
  view.task === 'discard' || (view.task === 'answer' && legalMoves(view, 'call').length > 0);
const BATCH = 10;
const BATCHES = Array.from({ length: sampleSize(10, 500) / BATCH }, (_, at) => at * BATCH);

for (const name of ['the practice card', 'another full card'])
  it.each(BATCHES)(
    `on ${name}, from hand %i, the coach says nothing untrue and the screen agrees`,
    (first) => {
      for (let number = first; number < first + BATCH; number++) {
        const seat = SEATS[number % 4];
        const { log } = playDeal(`screen-${number}`, CARDS[name], {
          ...bySeat(() => OPPONENTS.modern),
          [seat]: COACH,
        });
        for (const { view } of turnsOf(log, seat).filter(
          ({ view }) => view.phase === 'charleston' || isChoice(view),
        )) {
          const pinned = number % 10 === 9 ? view.card[number % view.card.length].id : undefined;
          const advice = adviceFor(view, { pinned });
          expectTrue(view, advice, pinned);
          if (view.phase !== 'play') continue;
          expectOneJudgment(view, advice, pinned);
          const named = advice.hand?.line;
          if (named) expect(bestHandsLedBy(view, 1, named.id)[0].line).toBe(named);
        }
      }
    },
  );

it.each(GAMES)(
  'after rash calls in the %s game, the prompt, the main button and the coach still agree',
  (variant) => {
    for (let code = 0; code < sampleSize(4, 40); code++)
      for (const { view } of playHand(variant, code, 10))
        if (isChoice(view)) expectOneJudgment(view, adviceFor(view));
  },
);
