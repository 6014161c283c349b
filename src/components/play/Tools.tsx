import type { JSX } from 'react';
import { MinorButton } from '#components/ui/Button.tsx';
import { openDialog } from '#links/history.ts';
import { useGame } from './game-context.ts';

/** Each keeps its place from the deal to the end, whether or not it can be used. */
export function Tools(): JSX.Element {
  const { hand, hints, isCoached, setCoached } = useGame();
  const hasCoach = hints && !hand.state.matches({ charleston: 'done' });
  return (
    <div className="tools">
      <MinorButton className="card-tool" onClick={() => openDialog('card')}>
        Card
      </MinorButton>
      <MinorButton
        disabled={!hasCoach}
        aria-pressed={isCoached && hasCoach}
        onClick={() => setCoached(!isCoached)}
      >
        Coach
      </MinorButton>
      <MinorButton onClick={() => openDialog('arrange')}>Arrange</MinorButton>
      <UndoButton />
      <MinorButton onClick={() => openDialog('more')}>More</MinorButton>
    </div>
  );
}

export function UndoButton(): JSX.Element {
  const { state, send } = useGame().hand;
  return (
    <MinorButton disabled={!state.can({ type: 'UNDO' })} onClick={() => send({ type: 'UNDO' })}>
      Undo
    </MinorButton>
  );
}

/** What sets this game apart from the usual one, to show on the felt. */
export function GameLabels(): JSX.Element | false {
  const { setup, hand } = useGame();
  const labels = [
    setup.variant === 'classic' && 'Classic',
    hand.state.context.firstTry && 'Second try',
  ].filter(Boolean);
  return labels.length > 0 && <p className="game-labels">{labels.join(' · ')}</p>;
}
