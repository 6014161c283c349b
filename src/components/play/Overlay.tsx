import { dequal } from 'dequal/lite';
import type { JSX, ReactNode } from 'react';
import { Tiles } from '#components/board/Tile.tsx';
import { AdviceLabel } from '#components/shared/advice/AdviceParts.tsx';
import { useFocusOnChange } from '#components/ui/use-attention.ts';
import type { Move } from '#engine/game.ts';
import type { Chance } from '#players/strategy.ts';
import type { Offer } from '#teaching/narration/offers.ts';

/** Lies over the felt and takes the focus, so that it is read out. */
export function Overlay({ name, children }: { name: string; children: ReactNode }): JSX.Element {
  const ref = useFocusOnChange<HTMLDivElement>(name, true);
  return (
    <div className="overlay stack" role="group" aria-label={name} tabIndex={-1} ref={ref}>
      {children}
    </div>
  );
}

interface OfferListProps {
  name: string;
  offers: Offer[];
  /** The move to point out. */
  advised?: Move;
  noteOn: (move: Chance, isAdvised: boolean) => string | undefined;
  onTake: (move: Chance) => void;
}

export function OfferList({ name, offers, advised, noteOn, onTake }: OfferListProps): JSX.Element {
  const isAdvised = (move: Chance): boolean => dequal(advised, move);
  return (
    <Overlay name={name}>
      {offers.map(({ move, label, tiles }) => (
        <button
          key={label + tiles}
          className={`button offer ${isAdvised(move) ? 'useful' : ''}`}
          onClick={() => onTake(move)}
        >
          <span>
            {label} {isAdvised(move) && <AdviceLabel />} <small>{noteOn(move, isAdvised(move))}</small>
          </span>
          <Tiles groups={[tiles]} />
        </button>
      ))}
    </Overlay>
  );
}
