import type { JSX } from 'react';
import { tileName, type Tile } from '../../engine/tiles.ts';
import { Tiles } from '../table/Tile.tsx';
import type { Coached } from './use-advice.ts';

interface CounselProps extends Coached {
  /** Left out where room is short, and the marks on her rack must do. */
  onChoose?: (tiles: Tile[], faceDown: number[]) => void;
}

export function Counsel({ advice, isCurrent, onChoose }: CounselProps): JSX.Element {
  const { tiles = [], faceDown = [], words = ['Watch what the others throw.'] } = advice ?? {};
  const faces = [...tiles, ...faceDown.map(() => 'back' as const)];
  return (
    <div className="callout stack counsel" role="status" aria-label="The coach" aria-busy={!isCurrent}>
      <p>
        <span className="label" data-label="Advice">
          Advice
        </span>{' '}
        {words.join(' ')}
        {!onChoose && <span className="unseen"> {tiles.map(tileName).join(', ')}</span>}
      </p>
      {onChoose && faces.length > 0 && (
        <div className="row">
          <Tiles groups={[faces]} />
          <button className="button minor" onClick={() => isCurrent && onChoose(tiles, faceDown)}>
            Choose {faces.length === 1 ? 'this' : 'these'}
          </button>
        </div>
      )}
    </div>
  );
}
