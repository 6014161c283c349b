import type { JSX } from 'react';
import { adviceFor } from '../../content/advice.ts';
import type { SeatView } from '../../engine/charleston/view.ts';
import type { Tile } from '../../engine/tiles.ts';
import { Tiles } from '../table/Tile.tsx';
import { useScrollTo } from '../ui/hooks.ts';
import { NearHand } from './NearHand.tsx';

interface CoachProps {
  view: SeatView;
  onChoose: (tiles: Tile[], faceDown: number[]) => void;
}

export function Coach({ view, onChoose }: CoachProps): JSX.Element {
  const { hands, tiles, faceDown, words } = adviceFor(view);
  const ref = useScrollTo<HTMLDivElement>(true);
  return (
    <section className="stack" aria-label="The coach">
      <div className="callout stack" role="status" ref={ref}>
        <p>
          <span className="label" data-label="Advice">
            Advice
          </span>{' '}
          {words.join(' ')}
        </p>
        {tiles.length + faceDown.length > 0 && (
          <div className="row">
            <Tiles groups={[[...tiles, ...faceDown.map(() => 'back' as const)]]} />
            <button className="button minor" onClick={() => onChoose(tiles, faceDown)}>
              Choose these
            </button>
          </div>
        )}
      </div>
      <p className="small">
        <b>Your nearest hands.</b> Gray, dashed tiles are the ones you still need.
      </p>
      {hands.map((match) => (
        <NearHand key={match.line.id} match={match} />
      ))}
    </section>
  );
}
