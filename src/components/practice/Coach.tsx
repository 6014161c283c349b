import { memo, type JSX } from 'react';
import type { Advice } from '../../teaching/advice.ts';
import type { Tile } from '../../engine/tiles.ts';
import { Tiles } from '../table/Tile.tsx';
import { useScrollTo } from '../ui/hooks.ts';
import { NearHand } from './NearHand.tsx';

interface CounselProps {
  advice: Advice;
  onChoose: (tiles: Tile[], faceDown: number[]) => void;
}

export function Counsel({ advice: { tiles, faceDown, words }, onChoose }: CounselProps): JSX.Element {
  const ref = useScrollTo<HTMLDivElement>(true);
  const faces = [...tiles, ...faceDown.map(() => 'back' as const)];
  return (
    <div className="callout stack" role="status" aria-label="The coach" ref={ref}>
      <p>
        <span className="label" data-label="Advice">
          Advice
        </span>{' '}
        {words.join(' ')}
      </p>
      {faces.length > 0 && (
        <div className="row">
          <Tiles groups={[faces]} />
          <button className="button minor" onClick={() => onChoose(tiles, faceDown)}>
            Choose {faces.length === 1 ? 'this' : 'these'}
          </button>
        </div>
      )}
    </div>
  );
}

export const NearestHands = memo(function NearestHands({ hands }: Pick<Advice, 'hands'>): JSX.Element {
  return (
    <section className="stack" aria-label="Your nearest hands">
      <p className="small">
        <b>Your nearest hands.</b> Pale, dashed tiles are the ones you still need.
      </p>
      {hands.map((match, place) => (
        <NearHand key={place} match={match} />
      ))}
    </section>
  );
});
