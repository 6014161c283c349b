import { useState, type JSX, type ReactNode } from 'react';
import { DiscardsDialog, Felt } from '#components/board/Felt.tsx';
import { Rack } from '#components/board/Rack.tsx';
import { Tile } from '#components/board/Tile.tsx';
import { Tray } from '#components/board/Tray.tsx';
import { useSelection } from '#components/board/use-selection.ts';
import { RuleNote } from '#components/shared/ruling/RuleNote.tsx';
import { Button, ButtonRow, MinorButton, PrimaryButton } from '#components/ui/Button.tsx';
import { Dialog } from '#components/ui/Dialog.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { lazy } from '#components/ui/lazy.tsx';
import { useFocusOnChange } from '#components/ui/use-attention.ts';
import { useTableRules } from '#components/ui/use-saved.ts';
import { PASS_SIZE } from '#engine/charleston/passes.ts';
import type { Move } from '#engine/game.ts';
import { sortTiles, type Tile as TileCode } from '#engine/tiles.ts';
import { openDialog } from '#links/history.ts';
import { questionAt } from '#teaching/narration/choice-question.ts';
import type { Puzzle } from '#teaching/puzzles/puzzle.ts';
import { THEMES } from '#teaching/puzzles/themes.ts';
import { useRoomy } from '../use-roomy.ts';
import { buttonsFor } from './buttons.ts';
import { Lesson, Outcome } from './Outcome.tsx';
import { useAttempt } from './use-attempt.ts';

interface PuzzleTableProps {
  puzzle: Puzzle;
  /** Tells this puzzle from every other. */
  name: string;
  title: string;
  takesFocus: boolean;
  onNext: () => void;
  /** Goes under the puzzle. */
  children: ReactNode;
}

// These bring the matcher with them, and a phone needs neither until the card or a hint is asked for.
const Aim = lazy('The card', async () => (await import('../Aim.tsx')).Aim, <p>Fetching the card…</p>);
const CardPanel = lazy(
  'The card',
  async () => (await import('../CardPanel.tsx')).CardPanel,
  <p>Fetching the card…</p>,
);

const chosenIn = (move?: Move): { tiles: TileCode[]; faceDown: number[] } => ({
  tiles: move?.type === 'pass' ? move.tiles : move?.type === 'discard' ? [move.tile] : [],
  faceDown: move?.type === 'pass' ? move.blind : [],
});

export function PuzzleTable({
  puzzle,
  name,
  title,
  takesFocus,
  onNext,
  children,
}: PuzzleTableProps): JSX.Element {
  const { view, theme } = puzzle;
  const { task } = THEMES[theme];
  const rack = sortTiles(view.rack);
  const { move, verdict, answer, retry } = useAttempt(puzzle, name);
  const selection = useSelection(rack, name, { isSingle: task === 'discard', start: chosenIn(move) });
  const { blind: blindRule } = useTableRules();
  const [isHinted, setHinted] = useState(false);
  const [pinned, pin] = useState<string>();
  const isRoomy = useRoomy();
  const question = useFocusOnChange<HTMLParagraphElement>(verdict === undefined, takesFocus);
  const isChoosing = !move && task !== 'stop' && task !== 'call';
  const card = (
    <CardPanel view={view} pinned={pinned} onPin={pin} hints={isHinted || verdict !== undefined} />
  );
  function tryAgain(): void {
    selection.choose([]);
    answer();
  }
  return (
    <div className="puzzle">
      <div className="stack loose">
        <div className="stack exercise" data-frame>
          <h2 className="exercise-title">{title}</h2>
          {view.phase === 'play' && <Felt view={view} />}
          <p className="prompt" tabIndex={-1} ref={verdict ? undefined : question}>
            {view.task === 'answer' && <Tile tile={view.discard} silent />}
            {questionAt(view)}
          </p>
          {task === 'blind' && (
            <Tray
              count={PASS_SIZE}
              words="Coming to you. Tap any to pass blind."
              chosen={selection.faceDown}
              onToggle={(position) => isChoosing && selection.toggleFaceDown(position)}
            />
          )}
          {task === 'blind' && blindRule === 'across' && (
            <p className="small">
              At your table a blind pass uses the tiles from across. This puzzle is for tables that use the
              tiles arriving now.
            </p>
          )}
          {!verdict && (isHinted || pinned) && <Aim view={view} pinned={pinned} hints={isHinted} />}
          <Rack
            tiles={rack}

            chosen={selection.own}
            advised={verdict?.advice.tiles}
            onToggle={isChoosing ? selection.toggle : undefined}
          />
          {task !== 'discard' && selection.tiles.includes('J') && (
            <div className="callout wrong" role="alert">
              <RuleNote id="no-passing-jokers" form="statement" />
            </div>
          )}
          {retry && <NotLoaded what="The coach" onRetry={retry} />}
          {move && verdict ? (
            <div className="stack" role="status" aria-label="Verdict" tabIndex={-1} ref={question}>
              <Outcome puzzle={puzzle} move={move} verdict={verdict} />
              <div className="choices">
                <PrimaryButton onClick={onNext}>Next puzzle</PrimaryButton>
                <Button onClick={tryAgain}>Try again</Button>
              </div>
            </div>
          ) : (
            <ButtonRow buttons={buttonsFor(puzzle, selection)} onPress={answer} />
          )}
          <div className="row fill">
            {!isRoomy && <MinorButton onClick={() => openDialog('card')}>See the card</MinorButton>}
            {!verdict && (
              <MinorButton aria-pressed={isHinted} onClick={() => setHinted(!isHinted)}>
                Hint
              </MinorButton>
            )}
          </div>
        </div>
        {verdict && <Lesson puzzle={puzzle} verdict={verdict} />}
        {children}
      </div>
      {isRoomy && (
        <section className="card-beside" aria-label="The card" tabIndex={0}>
          {card}
        </section>
      )}
      <Dialog name="card" title="The card">
        {card}
      </Dialog>
      {view.phase === 'play' && <DiscardsDialog view={view} />}
    </div>
  );
}
