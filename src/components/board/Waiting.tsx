import type { JSX } from 'react';
import { Tile } from './Tile.tsx';
import './waiting.css';

/** Stands in for a part that is on its way. `about` is something to read meanwhile. */
export const Waiting = ({ about }: { about?: string }): JSX.Element => (
  <div className="waiting quiet">
    <span className="tiles">
      {[0, 1, 2].map((at) => (
        <Tile key={at} tile="back" silent />
      ))}
    </span>
    {about && <p className="lead">{about}</p>}
    <p>Setting the table…</p>
    <noscript>This part needs JavaScript. The rules can be read without it.</noscript>
  </div>
);
