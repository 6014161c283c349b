// Joins the page's end to the worker's, to show that a question loses nothing on the way.
import { expect, it, vi } from 'vitest';
import { callerOf } from '#browser/workers/calls.ts';
import { newGame } from '#engine/setup.ts';
import { inVariant } from '#links/game.ts';
import { puzzleRacks, walkThrough } from '#teaching/class/racks.ts';
import { guidanceFor } from '#teaching/coach/guidance.ts';
import { reviewOf } from '#teaching/coach/review.ts';
import { CONTENT, PRACTICE_CARD } from '../content.ts';

const worker = {};
vi.stubGlobal('postMessage', (data) => worker.onmessage({ data: structuredClone(data) }));
vi.stubGlobal('addEventListener', (_, listener) => {
  worker.postMessage = (data) => listener({ data: structuredClone(data) });
});
await import('#browser/workers/coach.worker.ts');
const coach = callerOf(() => worker);

it.each(['modern', 'classic'])('answers as the coach would on the page, in a %s hand', async (variant) => {
  const tableRules = { blind: 'arriving', emptySeat: false, mush: false };
  const game = newGame(inVariant({ card: CONTENT.practiceCard, tableRules, deal: 'a', seat: 'S' }, variant));
  const walked = walkThrough(game, 'S');
  expect(await coach.ask('walkThrough', game.card, { game, seat: 'S' })).toEqual(walked);

  const turns = walked.questions.map(({ view, advice }) => ({ view, move: advice.move }));
  const looking = { turns, opponents: 'steady' };
  expect(await coach.ask('review', game.card, looking)).toEqual(reviewOf(looking));
  const { view } = turns.at(-1);
  expect(await coach.ask('guide', game.card, { view })).toEqual(guidanceFor(view, {}));
});

it('hands the card to a job whose question holds no view', async () => {
  const wanted = [{ theme: 'pairs', seed: 'a' }];
  expect(await coach.ask('puzzleRacks', PRACTICE_CARD, wanted)).toEqual(puzzleRacks(PRACTICE_CARD, wanted));
});
