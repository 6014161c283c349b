import { useMachine } from '@xstate/react';
import { useState, type JSX } from 'react';
import { shareUrl } from '../../browser/links.ts';
import { saveAnswer, saveRound } from '../../browser/store.ts';
import { linkTo, roundName, type Plan } from '../../teaching/questions/plan.ts';
import { isRight, type Answer } from '../../teaching/questions/question.ts';
import { makeRound, type TypesByRule } from '../../teaching/questions/round.ts';
import { quizMachine } from '../../machines/quiz.ts';
import { ProgressLine } from '../ui/ProgressLine.tsx';
import { QuestionCard } from '../question/QuestionCard.tsx';
import { ShareFold } from '../ui/Share.tsx';
import { Summary } from './Summary.tsx';

interface RoundProps {
  plan: Plan;
  answers: Answer[];
  typesByRule: TypesByRule;
  onAnother: () => void;
  onLeave: () => void;
}

const savingAnswers = quizMachine.provide({
  actions: {
    noteAnswer: ({ context: { plan, round, answers, at } }) => {
      const { question } = round[at]!;
      saveAnswer(question.rule, isRight(question, answers[at]!));
      saveRound({ ...plan, answers });
    },
  },
});

export function Round({ plan, answers: given, typesByRule, onAnother, onLeave }: RoundProps): JSX.Element {
  const [round] = useState(() => makeRound(plan, typesByRule));
  const [state, send] = useMachine(savingAnswers, { input: { plan, round, answers: given } });
  const { at, answers } = state.context;
  return (
    <div className="stack">
      <section className="exercise stack" aria-label={roundName(plan.kind)}>
        {state.matches('summary') ? (
          <Summary round={round} answers={answers}>
            {plan.kind !== 'review' && (
              <button className="button primary" onClick={onAnother}>
                Another round
              </button>
            )}
          </Summary>
        ) : (
          <>
            <ProgressLine noun="Question" about={roundName(plan.kind)} at={at} of={round.length} />
            <QuestionCard
              key={at}
              question={round[at]!.question}
              answer={answers[at] ?? null}
              oneTry
              takesFocus
              onAnswer={(answer) => send({ type: 'ANSWER', answer })}
              action={{
                label: at + 1 < round.length ? 'Next' : 'See how you did',
                run: () => send({ type: 'NEXT' }),
              }}
            />
          </>
        )}
      </section>
      <button className="button" onClick={onLeave}>
        All topics and your progress
      </button>
      {plan.kind !== 'review' && (
        <ShareFold
          summary="Give a class this same round"
          what="this round"
          url={shareUrl('/quiz/', linkTo(plan))}
        />
      )}
    </div>
  );
}
