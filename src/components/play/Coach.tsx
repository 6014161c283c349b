import type { JSX } from 'react';
import { Tiles } from '#components/board/Tile.tsx';
import { AdviceDetail, AdviceLabel, markedWords } from '#components/shared/advice/AdviceParts.tsx';
import { MinorButton } from '#components/ui/Button.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { useScrollTo } from '#components/ui/use-attention.ts';
import { tileName, type Tile } from '#engine/tiles.ts';
import { openDialog } from '#links/history.ts';
import type { Remark } from '#teaching/coach/remark.ts';
import type { Coached } from './use-advice.ts';
import './coach.css';

interface CoachAdviceProps {
  coached: Coached;
  /** Left out where room is short, and the marks on the rack must do. */
  onChoose?: (tiles: Tile[], faceDown: number[]) => void;
}

function wordsOf({ value: advice, retry }: Coached): string {
  if (retry) return 'The coach did not load.';
  return advice === null
    ? 'Watch what the others throw.'
    : (advice?.words.join(' ') ?? 'Looking at your tiles…');
}

export function CoachAdvice({ coached, onChoose }: CoachAdviceProps): JSX.Element {
  const { value: advice, isCurrent, retry } = coached;
  const { tiles = [], faceDown = [] } = advice ?? {};
  const faces = [...tiles, ...faceDown.map(() => 'back' as const)];
  const box = useScrollTo<HTMLDivElement>(!onChoose && advice !== undefined);
  if (retry) return <NotLoaded what="The coach" onRetry={retry} />;
  const more = advice?.hand && (
    <MinorButton className="why" onClick={() => openDialog('why')}>
      Why?
    </MinorButton>
  );
  return (
    <div
      ref={box}
      className="callout stack coach-advice"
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
              <MinorButton onClick={() => isCurrent && onChoose(tiles, faceDown)}>
                Choose {faces.length === 1 ? 'this' : 'these'}
              </MinorButton>
            </>
          )}
          {more}
        </div>
      )}
    </div>
  );
}

export function Why({ coached }: { coached?: Coached }): JSX.Element {
  return (
    <>
      <p>
        <AdviceLabel /> {coached ? wordsOf(coached) : 'Tap Coach at the table to hear it.'}
      </p>
      {coached?.value && <AdviceDetail advice={coached.value} />}
    </>
  );
}

/** What the coach says of a pass that has not yet gone. */
export function SecondThought({ reason, advice }: Remark): JSX.Element {
  return (
    <div className="callout stack coach-advice doubt" role="alert">
      <p>
        <b>A second thought.</b> {reason} {markedWords(advice)} Change yours, or pass anyway.
      </p>
    </div>
  );
}
