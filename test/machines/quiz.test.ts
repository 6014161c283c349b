import { expect, it } from 'vitest';
import { createActor, fromPromise, waitFor } from 'xstate';
import { quizMachine } from '#machines/quiz.ts';
import { makeRound } from '#teaching/questions/round.ts';
import { CONTENT } from '../content.ts';

const plan = { code: 'a', kind: 'jokers', tableRules: { blind: 'arriving' }, rules: [] };
const round = makeRound(plan, { written: CONTENT.questions, card: CONTENT.practiceCard, typesByRule: {} });
const FRESH = { plan, answers: [], showing: 0 };

const start = (inHand, load = async () => ({ round, shortRules: {} })) =>
  createActor(quizMachine.provide({ actors: { questions: fromPromise(load) } }), {
    input: { inHand },
  }).start();
const loaded = (quiz) => waitFor(quiz, (state) => !state.matches('loading'));

it('goes from the menu to a round, by way of a failed load, and back', async () => {
  let isOnline = false;
  const quiz = start(null, async () => (isOnline ? { round } : Promise.reject(new Error('offline'))));
  expect(quiz.getSnapshot().value).toBe('menu');
  quiz.send({ type: 'OPEN', inHand: FRESH });
  expect((await loaded(quiz)).value).toBe('failed');
  isOnline = true;
  quiz.send({ type: 'RETRY' });
  expect((await loaded(quiz)).value).toEqual({ round: 'asking' });
  quiz.send({ type: 'OPEN', inHand: null });
  expect(quiz.getSnapshot().value).toBe('menu');
});

it('reopens on the same screen at every step, and takes one answer a question', async () => {
  const quiz = start(FRESH);
  await loaded(quiz);
  for (let step = 0; step < 20; step++) {
    for (let taps = 0; taps < 2; taps++)
      quiz.send(step % 2 ? { type: 'NEXT' } : { type: 'ANSWER', answer: [taps] });
    const { value, context } = quiz.getSnapshot();
    expect(await loaded(start(context.inHand))).toMatchObject({ value, context });
  }
  expect(quiz.getSnapshot()).toMatchObject({
    value: { round: 'summary' },
    context: { inHand: { answers: Array(10).fill([0]) } },
  });
});

it('picks up at the first question that a new release has changed', async () => {
  const quiz = start(FRESH);
  await loaded(quiz);
  for (let question = 0; question < 4; question++) {
    quiz.send({ type: 'ANSWER', answer: [0] });
    quiz.send({ type: 'NEXT' });
  }
  const changed = round.with(2, { ...round[2], question: { ...round[2].question, rule: 'mush' } });
  expect(
    await loaded(start(quiz.getSnapshot().context.inHand, async () => ({ round: changed }))),
  ).toMatchObject({
    value: { round: 'asking' },
    context: { isChanged: true, inHand: { showing: 2, answers: [[0], [0]] } },
  });
});
