import { expect, it } from 'vitest';
import { createActor } from 'xstate';
import { drillMachine, progressOf } from '#machines/drill.ts';
import { DRILLS } from '#teaching/questions/drills.ts';
import { solutionOf } from '#teaching/questions/question.ts';
import { PRACTICE_CARD } from '../content.ts';

const start = (name, seed, more = {}) =>
  createActor(drillMachine, {
    input: { plan: DRILLS[name], seed, tableRules: { blind: 'arriving' }, card: PRACTICE_CARD, ...more },
  }).start();

it('repeats the same question on a retry, and moves on only when asked', () => {
  const drill = start('direction', 'a');
  const { situation } = drill.getSnapshot().context;
  drill.send({ type: 'ANSWER', answer: [situation.choices.findIndex(({ right }) => !right)] });
  drill.send({ type: 'NEXT' });
  expect(drill.getSnapshot().value).toBe('explaining');
  drill.send({ type: 'RETRY' });
  expect(drill.getSnapshot().context.situation).toBe(situation);
  drill.send({ type: 'ANSWER', answer: solutionOf(situation) });
  expect(drill.getSnapshot()).toMatchObject({ value: 'solved', context: { round: 0, tries: 2 } });
});

it('asks both sides of the stop’s cut-off, whatever the seed', () => {
  for (let seed = 0; seed < 30; seed++) {
    const drill = start('veto', String(seed));
    const rules = DRILLS.veto.rounds.map(() => {
      const { situation } = drill.getSnapshot().context;
      drill.send({ type: 'ANSWER', answer: solutionOf(situation) });
      drill.send({ type: 'NEXT' });
      return situation.rule;
    });
    expect(rules).toEqual(expect.arrayContaining(['stop-take-back', 'stop-too-late']));
    expect(drill.getSnapshot().value).toBe('finished');
  }
});

it.each(Object.keys(DRILLS))('picks %s up again at every step, just as it was', (name) => {
  const drill = start(name, 'a');
  const expectToResume = () => {
    const { value, context } = drill.getSnapshot();
    const progress = JSON.parse(JSON.stringify(progressOf(context)));
    const resumed = start(name, 'a', { progress }).getSnapshot();
    expect([resumed.value, resumed.context]).toEqual([value, context]);
  };
  for (let round = 0; round < DRILLS[name].rounds.length; round++) {
    const { situation } = drill.getSnapshot().context;
    for (const answer of situation.game ? [] : [[9], solutionOf(situation)]) {
      drill.send({ type: 'ANSWER', answer });
      expectToResume();
    }
    drill.send({ type: 'NEXT' });
    expectToResume();
  }
  expect(drill.getSnapshot()).toMatchObject({ value: 'finished', context: { everFinished: true } });
});

it('does not show her answer against a question that has changed', () => {
  const progress = {
    seed: 'a',
    round: 2,
    print: 'another',
    tries: 1,
    answer: [0],
    table: null,
    everFinished: false,
  };
  expect(start('veto', 'a', { progress }).getSnapshot()).toMatchObject({
    value: 'asking',
    context: { round: 2, tries: 0, isChanged: true },
  });
});
