import type { JSX } from 'react';
import { QuietButton } from '#components/ui/Button.tsx';
import { openDialog } from '#links/history.ts';
import { useGame } from './game-context.ts';
import { chooseHelp, HELP_LEVELS, type Help } from './settings.ts';

/** Each keeps its place from the deal to the end, whether or not it can be used. */
export const Tools = ({ help }: { help?: Help }): JSX.Element => (
  <>
    <QuietButton className="card-tool" onClick={() => openDialog('card')}>
      Card
    </QuietButton>
    {help && (
      <div className="help-levels" role="group" aria-label="How much help">
        {(Object.keys(HELP_LEVELS) as Help[]).map((level) => (
          <QuietButton
            key={level}
            aria-label={HELP_LEVELS[level]}
            aria-pressed={level === help}
            data-in-a-row
            onClick={() => chooseHelp(level)}
          >
            {level === 'hint' ? 'Hint' : HELP_LEVELS[level]}
          </QuietButton>
        ))}
      </div>
    )}
    <UndoButton />
    <QuietButton onClick={() => openDialog('more')}>More</QuietButton>
  </>
);

export function UndoButton(): JSX.Element {
  const { state, send } = useGame().hand;
  return (
    <QuietButton disabled={!state.can({ type: 'UNDO' })} onClick={() => send({ type: 'UNDO' })}>
      Undo
    </QuietButton>
  );
}
