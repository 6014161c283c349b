import type { JSX } from 'react';
import { Tiles } from '#components/board/Tile.tsx';
import { AdviceWords, MoveShown } from '#components/shared/advice/AdviceParts.tsx';
import type { Turn } from '#engine/game-log.ts';
import { tilesIn } from '#engine/play/board.ts';
import { sortTiles } from '#engine/tiles.ts';
import { GRADE_NAMES } from '#teaching/coach/grades.ts';
import type { Decision } from '#teaching/coach/review.ts';

interface DecisionsProps {
  decisions: Decision[];
  turns: Turn[];
  onRetry: (turn: Turn) => void;
}

export function Decisions({ decisions, turns, onRetry }: DecisionsProps): JSX.Element {
  return (
    <ol className="bare decisions">
      {decisions.map(({ turn, when, band, reason, advice }, at) => {
        const { view, move } = turns[turn]!;
        const exposed = tilesIn(view.board.exposures[view.seat]);
        return (
          <li key={turn} className="callout stack">
            <h4>
              <span className="number">{at + 1}</span> {when}{' '}
              <span className="label plain">{GRADE_NAMES[band]}</span>
            </h4>
            <figure className="felt">
              <Tiles groups={[sortTiles(view.rack), ...exposed]} compact />
              <figcaption>Your rack then{exposed.length > 0 && ', and your exposures'}</figcaption>
            </figure>
            <div className="choice">
              <b>You</b> <MoveShown {...{ move, view }} />
            </div>
            <p>{reason}</p>
            <div className="choice">
              <b>Coach</b> <MoveShown move={advice.move} view={view} />
            </div>
            <AdviceWords advice={advice} />
            <button className="button" onClick={() => onRetry({ view, move })}>
              Try again from here<span className="unseen">: {when}</span>
            </button>
          </li>
        );
      })}
    </ol>
  );
}
