import { useMachine } from '@xstate/react';
import { useEffect, useState, type JSX } from 'react';
import { freshCode } from '../../browser/fresh-code.ts';
import { saveAnswer, saveTableRules } from '../../browser/store.ts';
import { parseCard, type WrittenCard } from '../../engine/card/card.ts';
import { DRILLS, type DrillName } from '../../teaching/drills.ts';
import { isRight } from '../../teaching/questions/question.ts';
import type { ShortRules } from '../../teaching/short-rules.ts';
import { SETTINGS } from '../../teaching/settings.ts';
import type { BlindRule } from '../../engine/table-rules.ts';
import { drillMachine, isHandsOn } from '../../machines/drill.ts';
import { HandsOnRound } from './HandsOnRound.tsx';
import { ProgressLine } from '../ui/ProgressLine.tsx';
import { QuestionCard } from '../question/QuestionCard.tsx';
import { useFocusOnChange, useTableRules } from '../ui/hooks.ts';
import { Mark } from '../ui/Mark.tsx';
import { Options } from '../ui/Options.tsx';
import { Ready } from '../ui/Ready.tsx';

function Finished({ onAgain }: { onAgain: () => void }): JSX.Element {
  const ref = useFocusOnChange<HTMLParagraphElement>(null, true);
  return (
    <div className="stack" data-frame>
      <p className="callout right" tabIndex={-1} ref={ref}>
        <b>
          <Mark result="right" /> Exercise complete.
        </b>{' '}
        Read on, or try it again.
      </p>
      <button className="button" onClick={onAgain}>
        Practice again
      </button>
    </div>
  );
}

function Rounds({ name, card }: { name: DrillName; card: WrittenCard }): JSX.Element {
  const plan = DRILLS[name];
  const tableRules = useTableRules();
  const [state, send] = useMachine(
    drillMachine.provide({
      actions: {
        noteAnswer: ({ context: { situation, answer, tries } }) => {
          if (tries === 1 && answer && !isHandsOn(situation))
            saveAnswer(situation.rule, isRight(situation, answer));
        },
        noteFinished: () => dispatchEvent(new CustomEvent('drill-finished', { detail: name })),
      },
    }),
    { input: { plan, tableRules, card: parseCard(card), seed: useState(freshCode)[0] } },
  );
  const { situation, round, seed, answer } = state.context;
  const { blind } = state.context.tableRules;
  useEffect(() => {
    if (tableRules.blind !== blind) send({ type: 'TABLE_RULES', tableRules });
  }, [tableRules, blind, send]);

  // Only her own Next or Again moves the focus. Loading, or switching the table rule, does not.
  const [steppedUnder, setSteppedUnder] = useState<BlindRule>();
  const step = (event: Parameters<typeof send>[0]): void => {
    setSteppedUnder(blind);
    send(event);
  };
  const next = {
    label: round + 1 < plan.rounds.length ? 'Next' : 'Finish',
    run: () => step({ type: 'NEXT' }),
  };
  const retry = { label: 'Try again', run: () => send({ type: 'RETRY' }) };
  const key = `${seed} ${round} ${blind}`;
  const takesFocus = steppedUnder === blind;

  if (state.matches('finished'))
    return <Finished onAgain={() => step({ type: 'AGAIN', seed: freshCode() })} />;
  return (
    <div className="stack">
      {plan.blindSwitch && (
        <div className="small">
          <Options
            legend="At your table, a blind pass uses"
            options={SETTINGS.blind.options}
            value={tableRules.blind}
            onChange={(value) => {
              setSteppedUnder(undefined);
              saveTableRules({ blind: value as BlindRule });
            }}
          />
        </div>
      )}
      {plan.rounds.length > 1 && <ProgressLine noun="Step" at={round} of={plan.rounds.length} />}
      {isHandsOn(situation) ? (
        <HandsOnRound key={key} round={situation} takesFocus={takesFocus} action={next} />
      ) : (
        <QuestionCard
          key={key}
          question={situation}
          answer={answer}
          takesFocus={takesFocus}
          action={state.matches('solved') ? next : retry}
          onAnswer={(given) => send({ type: 'ANSWER', answer: given })}
        />
      )}
    </div>
  );
}

export function Drill({
  name,
  card,
  shortRules,
}: {
  name: DrillName;
  card: WrittenCard;
  shortRules: ShortRules;
}): JSX.Element {
  return (
    <Ready shortRules={shortRules}>
      <Rounds name={name} card={card} />
    </Ready>
  );
}
