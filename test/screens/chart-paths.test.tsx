// XState lists the paths through each chart. Each is then tapped out on the real screen, which must agree with the chart.
import { fireEvent, screen } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { getShortestPaths } from 'xstate/graph';
import { readSaved, save, saveTableRules } from '#browser/store.ts';
import { Counter } from '#components/night/counter/Counter.tsx';
import { Drill } from '#components/quiz/drill/Drill.tsx';
import { counterMachine } from '#machines/counter.ts';
import { roundMachine } from '#machines/round.ts';
import { wordsFor } from '#teaching/narration/counter-stages.ts';
import { DRILLS, makeDrill } from '#teaching/questions/drills.ts';
import { CONTENT, PRACTICE_CARD } from '../content.ts';
import { all, tap, textOf, verdict, visit } from './page.ts';

const LEAGUE = { blind: 'arriving', emptySeat: false, mush: false };
const eventsOf = ({ steps }) => steps.slice(1).map(({ event }) => event);

/** The shortest way to each transition: a state counts as new whenever another event or state leads to it. */
const pathsThrough = (chart, input, events, nameOf) =>
  getShortestPaths(chart, {
    input,
    events: (state) => events(state).filter((event) => state.can(event)),
    serializeState: (state, event, before) =>
      [before && nameOf(before), JSON.stringify(event), nameOf(state)].join(),
  }).map((path) => [
    eventsOf(path)
      .map(({ type, answer }) => answer ?? type)
      .join(' '),
    path,
  ]);

describe.each([LEAGUE, { blind: 'across', emptySeat: true, mush: true }])(
  'the counter, with %j',
  (tableRules) => {
    const BUTTONS = {
      NEXT: 'Next',
      CONTINUE: 'Continue',
      STOP: 'Stop',
      THREE_PLAYERS: 'Three players',
      EAST_COMPLETE: 'East dealt a win',
    };
    const events = () => Object.keys(BUTTONS).map((type) => ({ type }));
    it.each(pathsThrough(counterMachine, { trail: [], tableRules }, events, ({ value }) => value))(
      '%s',
      (_, path) => {
        saveTableRules(tableRules);
        visit(<Counter />);
        for (const { type } of eventsOf(path)) tap(BUTTONS[type]);
        const { trail } = path.state.context;
        const expectStage = (at) =>
          expect(textOf('[aria-label="Current pass"]')).toContain(
            wordsFor(trail.at(at), trail.at(at - 1), tableRules).reminder,
          );
        expectStage(-1);
        for (const [type, name] of Object.entries(BUTTONS))
          expect(!!screen.queryByRole('button', { name }), name).toBe(path.state.can({ type }));
        visit(<Counter />);
        expectStage(-1);
        tap('Back');
        expectStage(trail.length > 1 ? -2 : -1);
      },
    );
  },
);

describe('a drill', () => {
  const steps = makeDrill(DRILLS['the-deal'], 'paths', { tableRules: LEAGUE, card: PRACTICE_CARD });
  const events = ({ context: { showing } }) => [
    ...(steps[showing]?.choices.map((_, at) => ({ type: 'ANSWER', answer: [at] })) ?? []),
    { type: 'RETRY' },
    { type: 'NEXT' },
  ];
  const nameOf = ({ value, context }) => `${value} ${context.showing}`;
  const drill = <Drill name="the-deal" id="the-deal" card={CONTENT.practiceCard} />;

  it.each(pathsThrough(roundMachine, { steps, isOneTry: false }, events, nameOf))('%s', (_, path) => {
    save('drill', 'the-deal', { seed: 'paths', showing: 0, attempts: [] });
    visit(drill);
    for (const { type, answer } of eventsOf(path)) {
      if (answer) fireEvent.click(all('[data-choice]')[answer[0]]);
      else tap(type === 'RETRY' ? 'Try again' : /^(Next|Finish)$/);
    }
    const { value, context } = path.state;
    const expected = [
      steps[context.showing]?.prompt,
      { answered: 'right', correcting: 'wrong' }[value] ?? null,
    ];
    expect([textOf('.prompt'), verdict()]).toEqual(expected);
    visit(drill);
    expect([textOf('.prompt'), verdict()]).toEqual(expected);
    const recorded = readSaved()
      .all('answers')
      .flatMap(({ value: { right, wrong } }) => [...right, ...wrong]);
    expect(recorded).toHaveLength(context.attempts.length);
  });
});
