import type { JSX } from 'react';
import { SEAT_NAMES, SEATS } from '#engine/seats.ts';
import type { Hands } from '#teaching/class/racks.ts';
import { Tiles } from './Tile.tsx';
import './four-racks.css';

export const FourRacks = ({ hands }: { hands: Hands }): JSX.Element => (
  <div className="four-racks" role="group" aria-label="The four racks">
    {SEATS.map((seat) => (
      <figure key={seat}>
        <figcaption>
          <b>{SEAT_NAMES[seat]}</b> <span>{hands[seat].flat().length} tiles</span>
        </figcaption>
        <Tiles groups={hands[seat]} />
      </figure>
    ))}
  </div>
);
