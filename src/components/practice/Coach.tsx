import type { JSX } from 'react';
import type { Tile } from '../../engine/tiles.ts';
import type { Advice } from '../../teaching/advice.ts';
import { Tiles } from '../table/Tile.tsx';
import { useScrollTo } from '../ui/hooks.ts';

interface CounselProps {
  /** Null while she has no choice to make. */
  advice: Advice | null;
  onChoose?: (tiles: Tile[], faceDown: number[]) => void;
}

export function Counsel({ advice, onChoose }: CounselProps): JSX.Element {
  const ref = useScrollTo<HTMLDivElement>(true);
  const { tiles = [], faceDown = [], words = ['Watch what the others throw.'] } = advice ?? {};
  const faces = [...tiles, ...faceDown.map(() => 'back' as const)];
  return (
    <div className="callout stack counsel" role="status" aria-label="The coach" ref={ref}>
      <p>
        <span className="label" data-label="Advice">
          Advice
        </span>{' '}
        {words.join(' ')}
      </p>
      {faces.length > 0 && (
        <div className="row">
          <Tiles groups={[faces]} />
          <button className="button minor" onClick={() => onChoose?.(tiles, faceDown)}>
            Choose {faces.length === 1 ? 'this' : 'these'}
          </button>
        </div>
      )}
    </div>
  );
}
