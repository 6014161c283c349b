import { useState, type JSX, type ReactNode } from 'react';
import { Felt, TilesOnView } from '#components/board/Felt.tsx';
import { positionsOf, Rack } from '#components/board/Rack.tsx';
import { Tile } from '#components/board/Tile.tsx';
import { Tray } from '#components/board/Tray.tsx';
import { RuleNote } from '#components/shared/ruling/RuleNote.tsx';
import { Sheet } from '#components/ui/Dialog.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { toggled } from '#components/ui/toggled.ts';
import { useFocusOnChange } from '#components/ui/use-attention.ts';
import { useLoaded } from '#components/ui/use-loaded.ts';
import { useTableRules } from '#components/ui/use-saved.ts';
import { useSheets } from '#components/ui/use-sheets.ts';
import { PASS_SIZE } from '#engine/charleston/passes.ts';
import type { Move } from '#engine/game.ts';
import { sortTiles, type Tile as TileCode } from '#engine/tiles.ts';
import { questionAt } from '#teaching/narration/choice-question.ts';
import type { Puzzle } from '#teaching/puzzles/puzzle.ts';
import { THEMES } from '#teaching/puzzles/themes.ts';
import { useRoomy } from '../use-roomy.ts';
import { Choices } from './Choices.tsx';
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

const loadLater = (): Promise<typeof import('./later.ts')> => import('./later.ts');

function chosenIn(rack: TileCode[], move?: Move): { own: number[]; blind: number[] } {
  if (move?.type === 'pass') return { own: positionsOf(rack, move.tiles), blind: move.blind };
  return { own: move?.type === 'discard' ? positionsOf(rack, [move.tile]) : [], blind: [] };
}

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
  const [{ own, blind }, setChosen] = useState(() => chosenIn(rack, move));
  const { blind: blindRule } = useTableRules();
  const [isHinted, setHinted] = useState(false);
  const [pinned, pin] = useState<string>();
  const [sheets, isRoomy] = [useSheets(), useRoomy()];
  const later = useLoaded(loadLater, isRoomy || isHinted || sheets.open === 'card');
  const { Aim, CardPanel } = later.value ?? {};
  const question = useFocusOnChange<HTMLParagraphElement>(verdict === undefined, takesFocus);

  const tiles = own.map((position) => rack[position]!);
  const isChoosing = !move && task !== 'stop' && task !== 'call';
  const choose = (position: number): void =>
    setChosen({
      blind,
      own: task === 'discard' && !own.includes(position) ? [position] : toggled(own, position),
    });
  const notYet = later.retry ? (
    <NotLoaded what="The card" onRetry={later.retry} />
  ) : (
    <p>Fetching the card…</p>
  );
  const card = CardPanel ? (
    <CardPanel {...{ view, pinned, pin }} hints={isHinted || verdict !== undefined} />
  ) : (
    notYet
  );

  function tryAgain(): void {
    setChosen(chosenIn(rack));
    answer();
  }

  return (
    <div className="puzzle">
      <div className="stack loose">
        <div className="stack exercise" data-frame>
          <h2 className="exercise-title">{title}</h2>
          {view.phase === 'play' && <Felt view={view} onOpenDiscards={() => sheets.show('discards')} />}
          <p className="prompt" tabIndex={-1} ref={verdict ? undefined : question}>
            {view.task === 'answer' && <Tile tile={view.discard} silent />}
            {questionAt(view)}
          </p>
          {task === 'blind' && (
            <Tray
              count={PASS_SIZE}
              words="Coming to you. Tap any to pass blind."
              chosen={blind}
              onToggle={(position) => isChoosing && setChosen({ own, blind: toggled(blind, position) })}
            />
          )}
          {task === 'blind' && blindRule === 'across' && (
            <p className="small">
              At your table a blind pass uses the tiles from across. This puzzle is for tables that use the
              tiles arriving now.
            </p>
          )}
          {!verdict &&
            (isHinted || pinned) &&
            (Aim ? <Aim view={view} desk={{ pinned, hints: isHinted, sheets }} /> : notYet)}
          <Rack
            tiles={rack}
            fresh={[]}
            chosen={own}
            advised={verdict?.advice.tiles}
            onToggle={isChoosing ? choose : undefined}
          />
          {task !== 'discard' && tiles.includes('J') && (
            <div className="callout wrong" role="alert">
              <RuleNote id="no-passing-jokers" form="statement" />
            </div>
          )}
          {retry && <NotLoaded what="The coach" onRetry={retry} />}
          {move && verdict ? (
            <div className="stack" role="status" aria-label="Verdict" tabIndex={-1} ref={question}>
              <Outcome {...{ puzzle, move, verdict }} />
              <div className="choices">
                <button className="button primary" onClick={onNext}>
                  Next puzzle
                </button>
                <button className="button" onClick={tryAgain}>
                  Try again
                </button>
              </div>
            </div>
          ) : (
            <Choices {...{ puzzle, tiles, blind }} onAnswer={answer} />
          )}
          <div className="row fill">
            {!isRoomy && (
              <button className="button minor" onClick={() => sheets.show('card')}>
                See the card
              </button>
            )}
            {!verdict && (
              <button className="button minor" aria-pressed={isHinted} onClick={() => setHinted(!isHinted)}>
                Hint
              </button>
            )}
          </div>
        </div>
        {verdict && <Lesson {...{ puzzle, verdict }} />}
        {children}
      </div>
      {isRoomy && (
        <section className="puzzle-card" aria-label="The card" tabIndex={0}>
          {card}
        </section>
      )}
      {sheets.open === 'card' && (
        <Sheet title="The card" onClose={sheets.close}>
          {card}
        </Sheet>
      )}
      {sheets.open === 'discards' && view.phase === 'play' && (
        <Sheet title="Discards and exposures" onClose={sheets.close}>
          <TilesOnView view={view} />
        </Sheet>
      )}
    </div>
  );
}
