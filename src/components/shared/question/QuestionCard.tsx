import { useDeferredValue, useState, type JSX } from 'react';
import { Table } from '#components/board/Table.tsx';
import { Verdict } from '#components/shared/ruling/Verdict.tsx';
import { toggled } from '#components/ui/toggled.ts';
import { useFocusOnChange } from '#components/ui/use-attention.ts';
import { isRight, ruleShownBy, type Answer, type Question } from '#teaching/questions/question.ts';
import { Choices, type ChoiceState } from './Choices.tsx';
import { Picture } from './Picture.tsx';

interface QuestionCardProps {
  question: Question;
  answer: Answer | null;
  /** A quiz takes one answer and then shows the right one. A drill lets her try again. */
  oneTry?: boolean;
  /** A tap led here, so the question takes the focus. */
  takesFocus: boolean;
  onAnswer: (answer: Answer) => void;
  /** The button under the verdict. */
  action: { label: string; run: () => void };
}

/** Give each question its own key. */
export function QuestionCard({
  question,
  answer,
  oneTry,
  takesFocus,
  onAnswer,
  action,
}: QuestionCardProps): JSX.Element {
  const { prompt, choices, order, because, aside } = question;
  const [tapped, setTapped] = useState<number[]>([]);
  const promptRef = useFocusOnChange<HTMLParagraphElement>(answer === null, takesFocus);
  // Her choice is marked at once. The explanation and its picture take longer to draw, and follow.
  const explained = useDeferredValue(answer) === answer ? answer : null;
  const actionRef = useFocusOnChange<HTMLButtonElement>(String(explained));

  const right = answer !== null && isRight(question, answer);
  const locked = answer !== null && (right || !!oneTry);
  const chosen = answer && !order ? choices[answer[0]!] : undefined;
  const scene = (explained && (locked ? question.solved : chosen?.scene)) ?? question.scene;

  function choose(position: number): void {
    if (!order) return onAnswer([position]);
    const next = toggled(tapped, position);
    setTapped(next.length === order.length ? [] : next);
    if (next.length === order.length) onAnswer(next);
  }

  function stateOf(position: number): ChoiceState {
    const choice = choices[position]!;
    const shown = choice === chosen || (locked && choice.right);
    return {
      locked,
      result: shown ? (choice.right ? 'right' : 'wrong') : undefined,
      onChoose: () => locked || choose(position),
    };
  }

  // A caption that came only with the answer would push the choices down.
  const hasCaption = [question.solved, ...choices.map((choice) => choice.scene)].some(
    (each) => each?.caption,
  );
  const seats = choices.flatMap(({ seat }, position) => (seat ? [{ seat, ...stateOf(position) }] : []));
  const slip = right ? undefined : chosen?.slip;
  // A retry among several choices is not given away; between two there is nothing to give away.
  const words = locked || !slip || choices.length === 2 ? [slip, because, aside] : [slip];
  return (
    <div className="stack" data-frame data-words={question.hidesWords && !locked ? 'none' : undefined}>
      <p className="prompt" tabIndex={-1} ref={promptRef}>
        {prompt}
      </p>
      <Picture question={question}>
        {scene && <Table scene={scene} choices={seats} keepsCaptionRow={hasCaption} />}
      </Picture>
      {seats.length === 0 && (
        <Choices
          choices={choices}
          stateOf={stateOf}
          isOrdering={order !== undefined}
          tapped={order && tapped.length === 0 ? (answer ?? []) : tapped}
        />
      )}
      <div role="status">
        {explained && (
          <Verdict
            right={right}
            rule={ruleShownBy(question, explained)}
            form={right && !oneTry ? 'link' : 'whole'}
          >
            {words.filter(Boolean).join(' ')}
          </Verdict>
        )}
      </div>
      {explained && (
        <button className="button primary" ref={actionRef} onClick={action.run}>
          {action.label}
        </button>
      )}
    </div>
  );
}
