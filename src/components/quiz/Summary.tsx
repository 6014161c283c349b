import type { JSX, ReactNode } from 'react';
import { href } from '../../browser/links.ts';
import { isRight, type Answer } from '../../teaching/questions/question.ts';
import type { Asked } from '../../teaching/questions/round.ts';
import { MIX_UPS, TOPICS } from '../../teaching/questions/topics.ts';
import { useFocusOnChange } from '../ui/hooks.ts';
import { RuleNote } from '../ui/RuleNote.tsx';

/** Wrongly refusing a legal pass is not the mix-up of passing a joker, though the same question can show either. */
function misconceptionOf({ question, topic, mixUp }: Asked): { name: string; practice: string } {
  return mixUp && question.rule !== 'pass-any-other-tile' ? MIX_UPS[mixUp] : TOPICS[topic];
}

export function Summary({
  round,
  answers,
  children,
}: {
  round: Asked[];
  answers: Answer[];
  children: ReactNode;
}): JSX.Element {
  const heading = useFocusOnChange<HTMLHeadingElement>(null, true);
  const missed = round.filter(({ question }, at) => !isRight(question, answers[at]!));
  const misconceptions = [...new Set(missed.map(misconceptionOf))];
  return (
    <div className="stack">
      <h2 tabIndex={-1} ref={heading}>
        You got {round.length - missed.length} of {round.length}
      </h2>
      <p>
        {missed.length === 0
          ? 'Not one mix-up. You are ready for the table.'
          : 'Here is what to reread. These will come back in Review.'}
      </p>
      {misconceptions.map((misconception) => {
        const rules = new Set(
          missed
            .filter((asked) => misconceptionOf(asked) === misconception)
            .map(({ question }) => question.rule),
        );
        return (
          <section className="callout stack" key={misconception.name}>
            <h3>{misconception.name}</h3>
            {[...rules].map((rule) => (
              <RuleNote key={rule} id={rule} />
            ))}
            <a className="button minor" href={href(misconception.practice)}>
              Practice this<span className="unseen">: {misconception.name}</span>
            </a>
          </section>
        );
      })}
      {children}
    </div>
  );
}
