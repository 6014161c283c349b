import type { JSX } from 'react';
import { Tiles } from '#components/board/Tile.tsx';
import { Mark } from '#components/ui/Mark.tsx';
import type { Choice } from '#teaching/questions/question.ts';

export interface ChoiceState {
  result?: 'right' | 'wrong';
  locked: boolean;
  onChoose: () => void;
}

const LONG_LABEL = 13;

interface ChoicesProps {
  choices: Pick<Choice, 'label' | 'tiles'>[];
  stateOf: (position: number) => ChoiceState;
  /** For putting in order: the positions tapped so far. */
  tapped: number[];
  isOrdering: boolean;
}

export function Choices({ choices, stateOf, tapped, isOrdering }: ChoicesProps): JSX.Element {
  const layout = choices.some(({ label }) => label.length > LONG_LABEL)
    ? 'long'
    : choices[0]!.tiles
      ? ''
      : 'even';
  return (
    <div className={`choices ${layout}`} role="group" aria-label="Answers">
      {choices.map(({ label, tiles }, position) => {
        const { result, locked, onChoose } = stateOf(position);
        const place = tapped.indexOf(position) + 1;
        return (
          <button
            key={position}
            className={`button ${result ? `is-${result}` : ''} ${place ? 'is-tapped' : ''}`}
            data-choice
            data-in-a-row={
              isOrdering && tapped.length % choices.length < choices.length - 1 ? true : undefined
            }
            aria-disabled={locked}
            onClick={onChoose}
          >
            {tiles && <Tiles groups={[tiles]} />}
            {place > 0 && `${place}. `}
            {result && <Mark result={result} />}
            {label}
          </button>
        );
      })}
    </div>
  );
}
