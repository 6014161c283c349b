import type { JSX, ReactNode } from 'react';
import { Tile, Tiles } from './Tile.tsx';
import './tray.css';

interface TrayProps {
  count: number;
  words: string;
  chosen?: number[];
  /** Leave out where the tiles cannot be chosen. */
  onToggle?: (position: number) => void;
  /** No legal move uses them, so they may give way where room is short. */
  isIdle?: boolean;
  children?: ReactNode;
}

/** Face-down tiles in front of the learner. They have a position and nothing else. */
export function Tray({ count, words, chosen = [], onToggle, isIdle, children }: TrayProps): JSX.Element {
  const positions = [...Array(count).keys()];
  return (
    <div className={isIdle ? 'tray idle' : 'tray'}>
      {onToggle ? (
        <div role="group" aria-label="Face-down tiles">
          {positions.map((position) => (
            <button
              key={position}
              className="tile-button"
              aria-label={`Face-down tile ${position + 1}`}
              aria-pressed={chosen.includes(position)}
              onClick={() => onToggle(position)}
            >
              <Tile tile="back" silent />
            </button>
          ))}
        </div>
      ) : (
        <Tiles groups={[positions.map(() => 'back')]} />
      )}
      <p>{words}</p>
      {children}
    </div>
  );
}
