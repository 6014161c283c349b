import { useMachine } from '@xstate/react';
import { useRef, useState, type JSX } from 'react';
import { codeForThisVisit, freshCode } from '#browser/fresh-code.ts';
import { saveAnswer } from '#browser/store.ts';
import { QuestionCard } from '#components/shared/question/QuestionCard.tsx';
import { Mark } from '#components/ui/Mark.tsx';
import { ProgressLine } from '#components/ui/ProgressLine.tsx';
import { useFocusOnChange } from '#components/ui/use-attention.ts';
import { parseCard, type WrittenCard } from '#engine/card/card.ts';
import type { TableRules } from '#engine/table-rules.ts';
import { drillMachine, isHandsOn, progressOf, type DrillEvent } from '#machines/drill.ts';
import type { Place } from '#storage/bookmark.ts';
import type { DrillPlan } from '#teaching/questions/drills.ts';
import { isRight, ruleShownBy } from '#teaching/questions/question.ts';
import { HandsOnRound } from './HandsOnRound.tsx';

function Finished({ takesFocus, onAgain }: { takesFocus: boolean; onAgain: () => void }): JSX.Element {
  const ref = useFocusOnChange<HTMLParagraphElement>(null, takesFocus);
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

interface RoundsProps {
  plan: DrillPlan;
  card: WrittenCard;
  tableRules: TableRules;
  place: Place<'drill'>;
}

export function Rounds({ plan, card, tableRules, place }: RoundsProps): JSX.Element {
  const [input] = useState(() => {
    const progress = place.read();
    return { plan, tableRules, card: parseCard(card), seed: progress?.seed ?? codeForThisVisit(), progress };
  });
  const [state, send] = useMachine(
    drillMachine.provide({
      actions: {
        notePlace: ({ context }) => void place.save(progressOf(context)),
        noteAnswer: ({ context: { situation, answer, tries } }) => {
          if (tries === 1 && answer && !isHandsOn(situation) && place.isCurrent())
            saveAnswer(ruleShownBy(situation, answer), isRight(situation, answer));
        },
      },
    }),
    { input },
  );
  const { situation, round, seed, answer, table, isChanged } = state.context;

  // Only her own Next or Again moves the focus. The card keeps its height, so that the page below it stays put.
  const frame = useRef<HTMLDivElement>(null);
  const [stepped, setStepped] = useState<{ minHeight?: number }>();
  function step(event: DrillEvent): void {
    setStepped({ minHeight: frame.current?.offsetHeight });
    send(event);
  }
  const next = {
    label: round + 1 < plan.rounds.length ? 'Next' : 'Finish',
    run: () => step({ type: 'NEXT' }),
  };
  const retry = { label: 'Try again', run: () => send({ type: 'RETRY' }) };
  const takesFocus = stepped !== undefined;

  if (state.matches('finished'))
    return <Finished takesFocus={takesFocus} onAgain={() => step({ type: 'AGAIN', seed: freshCode() })} />;
  return (
    <div className="stack" ref={frame} style={stepped}>
      {plan.rounds.length > 1 && <ProgressLine noun="Step" at={round} of={plan.rounds.length} />}
      {isChanged && (
        <p className="callout small">This step has changed since you began it, so it starts over.</p>
      )}
      {isHandsOn(situation) ? (
        <HandsOnRound
          key={`${seed} ${round}`}
          round={situation}
          progress={table}
          mush={tableRules.mush}
          takesFocus={takesFocus}
          keep={(progress) => place.save({ ...progressOf(state.context), table: progress })}
          action={{
            ...next,
            run(isClean) {
              if (isClean && place.isCurrent()) saveAnswer(situation.rule, true);
              next.run();
            },
          }}
        />
      ) : (
        <QuestionCard
          key={`${seed} ${round}`}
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
