import { expect, it } from 'vitest';
import { createActor } from 'xstate';
import { DRILLS } from '../../src/teaching/drills.ts';
import { solutionOf } from '../../src/teaching/questions/question.ts';
import { drillMachine } from '../../src/machines/drill.ts';

const start = (name, seed) =>
  createActor(drillMachine, {
    input: { plan: DRILLS[name], seed, tableRules: { blind: 'arriving' } },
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
