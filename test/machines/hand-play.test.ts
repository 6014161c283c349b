import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createActor } from 'xstate';
import { legalMoves } from '#engine/legal-moves.ts';
import { writeMoves } from '#engine/move-text.ts';
import { soundCalls } from '#engine/play/slips.ts';
import { bySeat, SEATS } from '#engine/seats.ts';
import { learnerView } from '#machines/hand-context.ts';
import { handMachine, playerActor } from '#machines/hand.ts';
import { OPPONENTS } from '#players/opponents.ts';
import { playOn } from '#players/play-on.ts';
import { moveFor, PLAIN_PLAYER } from '#players/strategy.ts';
import { cardOf, dealt, move, scene } from '../engine/play/helpers.ts';

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const PAUSE = 900;
const card = cardOf('111a 333a 555a 777a 99a X25');
const NO_PAIRS = '1D 2D 3D 4D 5D 6D 7D 8D 9D N E W S';
/** Throws what it has just drawn, and never calls. */
const idle = (view) => moveFor(view, { ...PLAIN_PLAYER, choose: ({ fresh }) => fresh });

const canTake = (view) => legalMoves(view, 'mahjong').length + soundCalls(view).length > 0;

/** Each step resolves once the table is waiting for her. */
async function sit(game, { think = idle, asks = 'if-able', seat = 'E', moves = [] } = {}) {
  const actor = createActor(handMachine.provide({ actors: { player: playerActor(think) } }), {
    input: { game, seat, progress: { moves: writeMoves(moves), stage: 'play', slips: [] } },
  }).start();
  actor.send({
    type: 'PACE',
    pacing: { pause: PAUSE, isAsked: (view) => asks === 'always' || canTake(view) },
  });
  const now = () => {
    const { value, context } = actor.getSnapshot();
    return { state: value.play ?? value, ...context, ...context.log, view: learnerView(context) };
  };
  const send = (event) => vi.runAllTimersAsync(actor.send(typeof event === 'string' ? move(event) : event));
  await vi.runAllTimersAsync();
  return { actor, now, send };
}

it('waits without a clock for a tile that she could call', async () => {
  const { now, send } = await sit(scene({ card, E: `7C 7C ${NO_PAIRS.slice(3)}`, next: '1B 7C' }));
  await send('E discard N');
  expect([now().state, now().view.discard, vi.getTimerCount()]).toEqual(['answering', '7C', 0]);
  await vi.advanceTimersByTimeAsync(60_000);
  await send('E call 7C 7C');
  expect([now().state, now().game.board.exposures.E.length]).toEqual(['discarding', 1]);
});

it.each([
  ['if-able', 0],
  ['always', 3],
])('asks %s about %i of three discards that she cannot use', async (asks, times) => {
  const { now, send } = await sit(scene({ card, E: `${NO_PAIRS} 1B`, next: '2B 3B 4B' }), { asks });
  await send('E discard 1B');
  let asked = 0;
  for (; now().state === 'answering'; asked++) await send('E let-go');
  expect([asked, now().state]).toEqual([times, 'drawing']);
});

it('keeps the same pace whether or not a computer player could have called', async () => {
  async function timesWith(N) {
    const { actor, send } = await sit(scene({ card, E: `${NO_PAIRS} 1B`, N, next: '7C 3B 4B' }));
    const [began, times] = [Date.now(), []];
    actor.subscribe(({ value }) => times.push([value, Date.now() - began]));
    await send('E discard 1B');
    return times;
  }
  const times = await timesWith(NO_PAIRS);
  expect(times.at(-1)[1]).toBeGreaterThanOrEqual(3 * PAUSE);
  expect(await timesWith('7C 7C 1B 1B J')).toEqual(times);
});

it('keeps the others waiting while she looks away', async () => {
  const { actor, now, send } = await sit(scene({ card, E: `${NO_PAIRS} 1B`, next: '2B 3B 4B' }));
  const { pacing } = now();
  actor.send(move('E discard 1B'));
  await send({ type: 'PACE', pacing: { ...pacing, isHeld: true } });
  expect(now().game.board.discards).toEqual(['1B']);
  await send({ type: 'PACE', pacing });
  expect(now().state).toBe('drawing');
});

it('explains a slip, changes nothing, and remembers it after she takes it back', async () => {
  const game = scene({ card, E: `${NO_PAIRS} 1B` });
  const { now, send } = await sit(game);
  await send('E mahjong');
  expect(now()).toMatchObject({ state: 'discarding', refused: { rule: 'card-match-exactly' }, game });
  await send({ type: 'DISMISS' });
  expect(now()).toMatchObject({ refused: undefined, slips: ['card-match-exactly'] });
});

it('stalls when a computer player fails, and goes on from the same place', async () => {
  const think = vi.fn(idle).mockRejectedValueOnce(new Error('No worker'));
  const { now, send } = await sit(scene({ card, E: `${NO_PAIRS} 1B`, next: '2B 3B 4B' }), { think });
  await send('E discard 1B');
  expect(now().state).toBe('stalled');
  await send({ type: 'RETRY' });
  expect([now().state, now().game.board.discards]).toEqual(['drawing', ['1B', '2B', '3B', '4B']]);
});

it.each(['modern', 'classic'])(
  'plays %s hands from every seat, resumes at each of her choices, and undoes them all',
  async (variant) => {
    const think = (view) => moveFor(view, OPPONENTS[variant]);
    const types = new Set();
    for (const [code, seat] of SEATS.entries()) {
      const players = bySeat(() => OPPONENTS[variant]);
      const { game } = playOn(dealt(variant, `undo-${code}`), players, ({ phase }) => phase === 'play');
      const { now, send } = await sit(game, { seat, think });
      const choices = [];
      while (now().state !== 'over') {
        const { state, game: table, moves, view } = now();
        choices.push({ state, game: table });
        expect((await sit(game, { seat, think, moves })).now()).toMatchObject({ state, moves });
        types.add(think(view).type);
        await send(think(view));
        if (now().refused) await send({ type: 'let-go', seat });
      }
      for (const choice of choices.toReversed()) {
        await send({ type: 'UNDO' });
        expect({ state: now().state, game: now().game }).toEqual(choice);
      }
    }
    expect([...types]).toEqual(expect.arrayContaining(['draw', 'discard', 'call', 'let-go']));
  },
);
