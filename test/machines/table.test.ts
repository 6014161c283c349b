import { expect, it } from 'vitest';
import { createActor } from 'xstate';
import { COACH } from '../../src/teaching/advice.ts';
import { deal } from '../../src/engine/charleston/deal.ts';
import { newGame } from '../../src/engine/charleston/game.ts';
import { moveFor, PLAIN_PLAYER } from '../../src/engine/charleston/players.ts';
import { viewOf } from '../../src/engine/charleston/view.ts';
import { SEATS } from '../../src/engine/seats.ts';
import { tableMachine } from '../../src/machines/table.ts';
import { at, passing, rackSizes } from '../engine/charleston/helpers.ts';

function sit(game, input = {}) {
  const actor = createActor(tableMachine, {
    input: { game, seat: 'E', others: PLAIN_PLAYER, ...input },
  }).start();
  const now = () => {
    const { value, context } = actor.getSnapshot();
    return {
      state: value,
      ...context,
      ...context.sitting,
      view: viewOf(context.sitting.game, context.sitting.seat),
    };
  };
  return {
    now,
    send: actor.send,
    move: (move) => actor.send({ type: 'MOVE', move: { seat: now().seat, ...move } }),
  };
}

it('explains an illegal move, changes nothing, and takes the next try', () => {
  const game = at('first-right', '1B 2B 3B J');
  const { now, move } = sit(game);
  move(passing(game, 'E', '1B 2B J'));
  expect(now()).toMatchObject({
    state: 'explaining',
    refusal: { rule: 'no-passing-jokers' },
    slips: ['no-passing-jokers'],
    game,
  });
  move(passing(game, 'E', '1B 2B 3B'));
  expect(now()).toMatchObject({ state: 'looking', refusal: null });
});

it('lets her stop after passing the second left, but not after looking', () => {
  for (const looks of [false, true]) {
    const { now, move } = sit(at('second-left'));
    move({ type: 'agree' });
    move(passing(now().game, 'E', 3));
    if (looks) move({ type: 'look', leave: [] });
    move({ type: 'stop' });
    expect(now().state).toBe(looks ? 'explaining' : 'offering');
  }
});

it('shows a computer player’s stop, and an all-blind pass', () => {
  const { now, move, send } = sit(at('first-left'), { others: { ...PLAIN_PLAYER, spare: () => 1 } });
  move(passing(now().game, 'E', 0, [0, 1, 2]));
  expect(now()).toMatchObject({ state: 'watching', view: { allBlindOn: 'first-left' } });
  send({ type: 'GO_ON' });
  move({ type: 'agree' });
  expect(now()).toMatchObject({ state: 'offering', view: { stoppedBy: 'S' } });
  expect(rackSizes(now().game)).toEqual([14, 13, 13, 13]);
});

it.each(SEATS)('skips the Charleston for %s when East is dealt a complete hand', (seat) => {
  const { now, send } = sit(at('first-right', 'F N N N E E E E W W S S S J'), { seat, others: COACH });
  send({ type: 'UNDO' });
  expect(now()).toMatchObject({ state: 'over', view: { ending: { mahjong: 'heavenly' } } });
});

it('does not count a legal move against her when a drill wanted another', () => {
  const { now, move } = sit(at('first-left'), { until: 'first-left', blindGoal: 2 });
  move(passing(now().game, 'E', 3));
  expect(now()).toMatchObject({ state: 'explaining', refusal: { rule: null }, slips: [] });
});

it.each(['arriving', 'across'])(
  'plays out from every seat under the %s rule, resuming and undoing at each step',
  (rule) => {
    for (let code = 0; code < 12; code++) {
      const [game, seat] = [newGame(deal(String(code)), rule), SEATS[code % 4]];
      const { now, move, send } = sit(game, { seat, others: COACH });
      while (now().state !== 'over') {
        const before = now();
        expect(sit(game, { seat, others: COACH, moves: before.moves }).now().game).toEqual(before.game);
        move(moveFor(before.view, COACH));
        send({ type: 'UNDO' });
        expect(now().game).toEqual(before.game);
        move(moveFor(before.view, COACH));
        send({ type: 'GO_ON' });
      }
      expect(now().slips).toEqual([]);
      expect(rackSizes(now().game)).toEqual([13, 13, 13, 13]);
    }
  },
);
