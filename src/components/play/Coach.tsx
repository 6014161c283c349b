import type { JSX } from 'react';
import { Tiles } from '#components/board/Tile.tsx';
import { AdviceDetail, AdviceLabel, markedWords } from '#components/shared/advice/AdviceParts.tsx';
import { Sheet } from '#components/ui/Dialog.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { useScrollTo } from '#components/ui/use-attention.ts';
import { tileName, type Tile } from '#engine/tiles.ts';
import type { Remark } from '#teaching/coach/remark.ts';
import type { Desk } from './desk.ts';
import type { Coached } from './use-advice.ts';

interface CoachAdviceProps extends Coached, Pick<Desk, 'sheets'> {
  /** Left out where room is short, and the marks on her rack must do. */
  onChoose?: (tiles: Tile[], faceDown: number[]) => void;
}

function wordsOf({ answer, retry }: Coached): string {
  if (retry) return 'The coach did not load.';
  return answer === null
    ? 'Watch what the others throw.'
    : (answer?.words.join(' ') ?? 'Looking at your tiles…');
}

export function CoachAdvice({ sheets, onChoose, ...coached }: CoachAdviceProps): JSX.Element {
  const { answer: advice, isCurrent, retry } = coached;
  const { tiles = [], faceDown = [] } = advice ?? {};
  const faces = [...tiles, ...faceDown.map(() => 'back' as const)];
  const box = useScrollTo<HTMLDivElement>(!onChoose && advice !== undefined);
  if (retry) return <NotLoaded what="The coach" onRetry={retry} />;
  const more = advice?.hand && (
    <button className="button minor why" onClick={() => sheets.show('why')}>
      Why?
    </button>
  );
  return (
    <div
      ref={box}
      className="callout stack counsel"
      role="status"
      aria-label="The coach"
      aria-busy={!isCurrent}
    >
      <p>
        {!onChoose && more}
        <AdviceLabel /> {wordsOf(coached)}
        {!onChoose && <span className="unseen"> {tiles.map(tileName).join(', ')}</span>}
      </p>
      {onChoose && (faces.length > 0 || more) && (
        <div className="row">
          {faces.length > 0 && (
            <>
              <Tiles groups={[faces]} />
              <button className="button minor" onClick={() => isCurrent && onChoose(tiles, faceDown)}>
                Choose {faces.length === 1 ? 'this' : 'these'}
              </button>
            </>
          )}
          {more}
        </div>
      )}
    </div>
  );
}

export function Why({ coached, sheets }: { coached?: Coached } & Pick<Desk, 'sheets'>): JSX.Element {
  return (
    <Sheet title="The coach’s thinking" onClose={sheets.close}>
      <p>
        <AdviceLabel /> {coached ? wordsOf(coached) : 'Tap Coach at the table to hear it.'}
      </p>
      {coached?.answer && <AdviceDetail advice={coached.answer} />}
    </Sheet>
  );
}

/** What the coach says of a pass that she has not yet let go of. */
export function SecondThought({ reason, advice }: Remark): JSX.Element {
  return (
    <div className="callout stack counsel doubt" role="alert">
      <p>
        <b>A second thought.</b> {reason} {markedWords(advice)} Change yours, or pass anyway.
      </p>
    </div>
  );
}
