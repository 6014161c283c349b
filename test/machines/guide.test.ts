import { expect, it } from 'vitest';
import { createActor } from 'xstate';
import { getShortestPaths } from 'xstate/graph';
import { endingsOf } from '#build/content/schemas.ts';
import { guideMachine, reachedIn } from '#machines/guide.ts';
import { CONTENT, RULES } from '../content.ts';

const listed = (fork) =>
  fork.answers
    ? { ...fork, answers: Object.entries(fork.answers).map(([id, answer]) => ({ id, ...listed(answer) })) }
    : fork;
const guides = CONTENT.guides.map(listed);
const trailOf = ({ context }) => context.trail.map(({ id }) => id).join('/');

function start(open, answers = '') {
  const actor = createActor(guideMachine, { input: { guides, open } }).start();
  for (const id of answers.split('/')) actor.send({ type: 'ANSWER', id });
  return actor;
}

it.each(CONTENT.guides)(
  'every path of $id ends in a ruling within three answers, and steps back',
  (guide) => {
    const states = getShortestPaths(guideMachine, {
      input: { guides, open: guide.id },
      events: ({ context }) => (reachedIn(context).answers ?? []).map(({ id }) => ({ type: 'ANSWER', id })),
      serializeState: trailOf,
    }).map(({ state }) => state);
    const ended = states.filter((state) => state.matches('ruled'));
    expect(ended).toHaveLength(endingsOf(guide).length);
    for (const state of ended) {
      expect(RULES).toHaveProperty(reachedIn(state.context).rule);
      expect(state.context.trail.length).toBeLessThanOrEqual(3);
      const actor = start(guide.id, trailOf(state));
      actor.send({ type: 'BACK' });
      expect(actor.getSnapshot().value).toBe('asking');
      expect(actor.getSnapshot().context.trail).toEqual(state.context.trail.slice(0, -1));
    }
  },
);

it.each([
  ['stop-the-charleston', 'second-left/unseen', 'stop-take-back', 'nobody'],
  ['stop-the-charleston', 'second-left/looked', 'stop-too-late', 'nobody'],
  ['wrong-count', 'before-play/redeal', 'miscount-before-play', 'nobody'],
  ['wrong-count', 'in-play/one/called', 'dead-wrong-count', 'dead-hand-pays'],
  ['misnamed-discard', 'exposure/noticed', 'misnamed-give-back', 'nobody'],
  ['misnamed-discard', 'mahjong/natural', 'misnamed-win', 'misnamed-win'],
  ['who-gets-the-discard', 'open/win-and-exposure', 'call-win-first', 'pay-discard'],
  ['joker-exchange', 'started/concealed/concealed-called', 'concealed-call-then-exchange', 'dead-hand-pays'],
  ['dead-hand', 'tiles-gone/no-proof', 'dead-challenge', 'nobody'],
  ['false-mahjong', 'shown/wall', 'false-win-wall', 'false-win-wall'],
])('%s, answered %s, ends in %s', (guide, answers, rule, pays) =>
  expect(reachedIn(start(guide, answers).getSnapshot().context)).toMatchObject({ rule, pays }),
);

it('ignores an answer to another question, and forgets its answers in another guide', () => {
  const actor = start('wrong-count', 'in-play/in-play');
  expect(trailOf(actor.getSnapshot())).toBe('in-play');
  actor.send({ type: 'LIST' });
  expect(actor.getSnapshot().value).toBe('choosing');
  actor.send({ type: 'OPEN', id: 'dead-hand' });
  expect(actor.getSnapshot()).toMatchObject({
    value: 'asking',
    context: { guide: { id: 'dead-hand' }, trail: [] },
  });
});
