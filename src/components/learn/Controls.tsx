import type { JSX } from 'react';
import { Choices, type ChoiceState } from '#components/shared/question/Choices.tsx';
import type { Attempt } from '#teaching/lessons/judge.ts';
import type { PickTask, Step } from '#teaching/lessons/step.ts';

function countWords({ sight, isSingle }: PickTask, { own, faceDown }: Attempt): string {
  const chosen = own.length + faceDown.length;
  if (sight) return ` (${chosen + sight.held} of ${sight.passSize} chosen)`;
  return isSingle ? '' : ` (${chosen} chosen)`;
}

interface ControlsProps {
  step: Step;
  attempt: Attempt;
  stateOf: (choice: number) => ChoiceState;
}

/** The buttons that answer a step. One that is answered on the felt has none. */
export function Controls({ step: { task, ask }, attempt, stateOf }: ControlsProps): JSX.Element | null {
  if (task.kind === 'choose' && task.on !== 'buttons') return null;
  if (task.kind === 'choose' && task.choices.length > 1)
    return <Choices choices={task.choices} stateOf={stateOf} tapped={[]} isOrdering={false} />;
  const labels =
    task.kind === 'watch'
      ? [ask]
      : task.kind === 'choose'
        ? task.choices.map(({ label }) => label)
        : task.buttons.map(({ label }) => label);
  const count = task.kind === 'pick' && labels.length === 1 ? countWords(task, attempt) : '';
  return (
    <div className="choices even">
      {labels.map((label, at) => (
        <button
          key={at}
          className={labels.length > 1 ? 'button' : 'button primary'}
          onClick={stateOf(at).onChoose}
        >
          {label + count}
        </button>
      ))}
    </div>
  );
}
