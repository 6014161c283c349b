import type { JSX, ReactNode } from 'react';
import { SEATS } from '#engine/seats.ts';
import type { Scene } from '#teaching/narration/scenes.ts';
import type { ChoiceState } from './Choosable.tsx';
import { Discards } from './Discards.tsx';
import { Passing, type TrayChoice } from './Passing.tsx';
import { Player } from './Player.tsx';
import { Tile } from './Tile.tsx';
import { useTravel } from './use-travel.ts';
import './table.css';

interface TableProps {
  scene: Scene;
  /** Makes these seats buttons. */
  choices?: ChoiceState[];
  /** Makes buttons of the scene's tray. */
  tray?: TrayChoice;
  /** Makes a button of the discards. */
  onEnlarge?: () => void;
  children?: ReactNode;
}

const STACKS = 76;
const LEFT_AFTER_THE_DEAL = 99;

/** One stroke around the table, with a dash for each stack of two tiles that is left. */
function WallLeft({ tiles }: { tiles: number }): JSX.Element {
  const stacks = Math.ceil(tiles / 2);
  const dashes = `0 ${STACKS - stacks}${' .88 .12'.repeat(stacks)}`;
  return (
    <svg className="wall-left" aria-hidden="true">
      <rect width="100%" height="100%" pathLength={STACKS} strokeDasharray={dashes} />
    </svg>
  );
}

/** The table from above, with the learner at the bottom. Every game, lesson and question draws its scene with this. */
export function Table({ scene, choices, tray, onEnlarge, children }: TableProps): JSX.Element {
  const { caption, aside, label, discard, board, turn, wall = LEFT_AFTER_THE_DEAL } = scene;
  const ref = useTravel<HTMLDivElement>();
  return (
    <div
      className={`felt on-felt table-top ${turn ? 'in-play' : ''}`}
      role="group"
      aria-label="The table, from above"
      ref={ref}
    >
      <WallLeft tiles={wall} />
      <span data-spot="wall" />
      <span data-spot="bottom" />
      {label && <p className="table-label">{label}</p>}
      <div className="table-middle">
        {caption && <p className="table-caption">{caption}</p>}
        {aside && <small>{aside}</small>}
        {discard && <Tile tile={discard} />}
      </div>
      {turn && board && <Discards {...scene} tiles={board.discards} onEnlarge={onEnlarge} />}
      {SEATS.map((seat) => (
        <Player key={seat} seat={seat} scene={scene} choice={choices?.find((each) => each.seat === seat)} />
      ))}
      <Passing scene={scene} tray={tray} />
      {children}
    </div>
  );
}
