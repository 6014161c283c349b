import type { JSX } from 'react';
import { QuestionCard } from '#components/shared/question/QuestionCard.tsx';
import { ProjectorLink } from '#components/shared/setup/ProjectorLink.tsx';
import { ProgressLine } from '#components/ui/ProgressLine.tsx';
import { ShareFold } from '#components/ui/Share.tsx';
import { shareUrl } from '#links/paths.ts';
import { linkToRound } from '#links/round.ts';
import type { QuizEvent, RoundInHand } from '#machines/quiz.ts';
import { roundName } from '#teaching/questions/plan.ts';
import type { Asked } from '#teaching/questions/round.ts';
import { Summary } from './Summary.tsx';

interface RoundProps extends RoundInHand {
  round: Asked[];
  isOver: boolean;
  send: (event: QuizEvent) => void;
  onAnother: () => void;
  onLeave: () => void;
}

export function Round({
  plan,
  answers,
  showing,
  round,
  isOver,
  send,
  onAnother,
  onLeave,
}: RoundProps): JSX.Element {
  const asked = round[showing];
  return (
    <div className="stack">
      <section className="exercise stack" aria-label={roundName(plan.kind)}>
        {isOver || !asked ? (
          <Summary round={round} answers={answers}>
            {plan.kind !== 'review' && (
              <button className="button primary" onClick={onAnother}>
                Another round
              </button>
            )}
            <button className="button" onClick={() => send({ type: 'AGAIN' })}>
              Take this round again
            </button>
          </Summary>
        ) : (
          <>
            <ProgressLine noun="Question" about={roundName(plan.kind)} at={showing} of={round.length} />
            <QuestionCard
              key={showing}
              question={asked.question}
              answer={answers[showing] ?? null}
              oneTry
              takesFocus
              onAnswer={(answer) => send({ type: 'ANSWER', answer })}
              action={{
                label: showing + 1 < round.length ? 'Next' : 'See how you did',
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
          url={shareUrl('/quiz/', linkToRound(plan))}
        >
          <ProjectorLink link={linkToRound(plan)} />
        </ShareFold>
      )}
    </div>
  );
}
