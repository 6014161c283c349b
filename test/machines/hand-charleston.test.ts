import { expect, it } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { deal } from '#engine/deal.ts';
import { SEATS } from '#engine/seats.ts';
import { learnerView } from '#machines/hand-context.ts';
import { handMachine, handProgressOf, playerActor } from '#machines/hand.ts';
import { COACH } from '#players/coach.ts';
import { moveFor, PLAIN_PLAYER } from '#players/strategy.ts';
import { at, open, passing, rackSizes } from '../engine/charleston/helpers.ts';

/** Each step resolves once the computer players have moved. */
async function sit(game, { others = PLAIN_PLAYER, ...input } = {}) {
  const actors = { player: playerActor((view) => moveFor(view, others)) };
  const chart = handMachine.provide({ actors });
  const actor = createActor(chart, { input: { game, seat: 'E', ...input } }).start();
  const answers = [];
  actor.on('answered', ({ rule, isRight }) => answers.push([rule, isRight]));
  const now = () => {
    const state = actor.getSnapshot();
    const { context } = state;
    const stage = state.value.charleston ?? state.value.play ?? state.value;
    const view = learnerView(context);
    return {
      state: context.refused ? 'explaining' : stage,
      ...context,
      ...context.log,
      view,
      progress: handProgressOf(state),
    };
  };
  const rest = () => waitFor(actor, (state) => !state.hasTag('busy'));
  const send = (event) => rest(actor.send(event));
  await rest();
  return { actor, now, send, answers, move: (move) => send({ seat: now().seat, ...move }) };
}

it('explains an illegal move, changes nothing, and takes the next try', async () => {
  const game = at('first-right', '1B 2B 3B J');
  const { now, move } = await sit(game);
  await move(passing(game, 'E', '1B 2B J'));
  expect(now()).toMatchObject({
    state: 'explaining',
    refused: { rule: 'no-passing-jokers' },
    slips: ['no-passing-jokers'],
    game,
  });
  await move(passing(game, 'E', '1B 2B 3B'));
  expect(now()).toMatchObject({ state: 'looking', refused: undefined });
});

it('lets her stop after passing the second left, but not after looking', async () => {
  for (const looks of [false, true]) {
    const { now, move } = await sit(at('second-left'));
    await move({ type: 'agree' });
    await move(passing(now().game, 'E', 3));
    if (looks) await move({ type: 'look', leave: [] });
    await move({ type: 'stop' });
    expect(now().state).toBe(looks ? 'explaining' : 'offering');
  }
});

it('shows a computer player’s stop, and an all-blind pass', async () => {
  const { now, move, send } = await sit(at('first-left'), { others: { ...PLAIN_PLAYER, spare: () => 1 } });
  await move(passing(now().game, 'E', 0, [0, 1, 2]));
  expect(now()).toMatchObject({ state: 'watching', view: { allBlindOn: 'first-left' } });
  await send({ type: 'GO_ON' });
  await move({ type: 'agree' });
  expect(now()).toMatchObject({ state: 'offering', view: { stoppedBy: 'S' } });
  expect(rackSizes(now().game)).toEqual([14, 13, 13, 13]);
});

it.each(SEATS)('skips the Charleston for %s when East is dealt a complete hand', async (seat) => {
  const { now, send } = await sit(at('first-right', 'N N N N E E E W W W W S S J'), { seat, others: COACH });
  await send({ type: 'UNDO' });
  expect(now()).toMatchObject({ state: 'over', view: { win: { seat: 'E', arrival: { by: 'deal' } } } });
});

it('reports a slip once, however often it is made', async () => {
  const game = at('first-right', '1B 2B 3B J');
  const { move, answers } = await sit(game);
  for (const tiles of ['1B 2B J', '1B 3B J']) await move(passing(game, 'E', tiles));
  expect(answers).toEqual([['no-passing-jokers', false]]);
});

it('keeps the first try through a rewind and a restart, and goes back to it', async () => {
  const { now, move, send } = await sit(at('first-right'));
  for (let turn = 0; turn < 4; turn++) await move(moveFor(now().view, PLAIN_PLAYER));
  const first = now();
  await send({
    type: 'REWIND',
    to: first.moves.findLast(({ seat, type }) => seat === 'E' && type === 'pass'),
  });
  expect(now()).toMatchObject({
    state: 'passing',
    view: { pass: { number: 2 } },
    firstTry: first.progress.moves,
  });
  await send({ type: 'RESTART' });
  expect(now()).toMatchObject({ moves: [], firstTry: first.progress.moves });
  await send({ type: 'RESTORE_FIRST_TRY' });
  expect(now().progress).toEqual(first.progress);
});

it.each(['E stop', 'E pass S', 'E dance', 'X look'])(
  'starts again if a saved move is “%s”',
  async (moves) => {
    const { now } = await sit(at('first-right'), { progress: { moves, stage: 'play', slips: [] } });
    expect(now()).toMatchObject({ state: 'passing', moves: [], hasLostMoves: true });
  },
);

it.each(['arriving', 'across'])(
  'plays out from every seat under the %s rule, resuming and undoing at each step',
  async (rule) => {
    for (let code = 0; code < 12; code++) {
      const [game, seat] = [open(deal(String(code)), rule), SEATS[code % 4]];
      const { now, move, send } = await sit(game, { seat, others: COACH });
      while (now().state !== 'done') {
        const before = now();
        expect((await sit(game, { seat, others: COACH, progress: before.progress })).now().game).toEqual(
          before.game,
        );
        await move(moveFor(before.view, COACH));
        await send({ type: 'UNDO' });
        expect(now().game).toEqual(before.game);
        await move(moveFor(before.view, COACH));
        if (now().state === 'watching') await send({ type: 'GO_ON' });
      }
      expect(now().slips).toEqual([]);
      expect(rackSizes(now().game)).toEqual([14, 13, 13, 13]);
    }
  },
);

it('takes in each state only its own moves', async () => {
  const { actor, now, move } = await sit(at('second-left'));
  const taken = () =>
    ['pass', 'look', 'agree', 'stop', 'offer', 'discard', 'mahjong'].filter((type) =>
      actor.getSnapshot().can({ type, seat: 'E', to: 'W', tiles: [], blind: [], leave: [], count: 0 }),
    );
  expect(taken()).toEqual(['agree', 'stop']);
  actor.send({ type: 'agree', seat: 'E' });
  expect([now().state, taken()]).toEqual(['waiting', []]);
  await waitFor(actor, (state) => state.matches({ charleston: 'passing' }));
  expect(taken()).toEqual(['pass', 'look', 'stop']);
  await move({ type: 'stop' });
  expect(taken()).toEqual(['offer']);
  await move({ type: 'offer', to: 'W', count: 0 });
  expect([now().state, taken()]).toEqual(['watching', []]);
  actor.send({ type: 'GO_ON' });
  expect([now().state, taken()]).toEqual(['done', []]);
  actor.send({ type: 'GO_ON' });
  expect(taken()).toEqual(['discard', 'mahjong']);
  await move({ type: 'discard', tile: now().view.rack[0] });
  expect([now().state, taken()]).toEqual(['held', []]);
});

it('gives each computer player her own view, and holds only JSON', async () => {
  const game = at('first-right');
  const views = [];
  const others = {
    ...PLAIN_PLAYER,
    choose: (view, count) => (views.push(view), PLAIN_PLAYER.choose(view, count)),
  };
  const { actor, move } = await sit(game, { others });
  await move(passing(game, 'E', 3));
  expect(views.map(({ seat, rack }) => [seat, rack])).toEqual(
    ['S', 'W', 'N'].map((seat) => [seat, game.racks[seat]]),
  );
  const { context } = actor.getSnapshot();
  expect(JSON.parse(JSON.stringify(context))).toEqual(context);
});

it('lets any legal pass go at once, and takes it back with no slip', async () => {
  const game = at('first-right', '1B 2B 3B 4B J');
  const { now, move, send } = await sit(game);
  await move(passing(game, 'E', '1B 2B 3B'));
  expect(now().state).toBe('looking');
  await send({ type: 'UNDO' });
  expect(now()).toMatchObject({ state: 'passing', game, slips: [] });
  await move(passing(game, 'E', '2B 3B 4B'));
  expect(now().state).toBe('looking');
});
