import type { JSX } from 'react';
import { canTakeBack } from '../../engine/game-log.ts';
import { legalMoves } from '../../engine/legal-moves.ts';
import { herView } from '../../machines/player.ts';
import { HandsOnTable } from '../hands-on/HandsOnTable.tsx';
import type { TableControl } from '../hands-on/use-table.ts';
import { Tiles } from '../table/Tile.tsx';
import type { Desk } from './desk.ts';
import { Tools } from './Tools.tsx';

interface PassingProps {
  table: TableControl;
  desk: Desk;
  mush: boolean;
  takesFocus: boolean;
  onPlayOn: () => void;
}

/** The practice table during the Charleston. */
export function Passing({ table, desk, mush, takesFocus, onPlayOn }: PassingProps): JSX.Element {
  const { state, send } = table;
  const { log, seat } = state.context;
  const { hints, later, sheets } = desk;
  const view = herView(state.context);
  const bonus = view.board.bonus[seat];
  const isOver = state.matches('over');
  const stop = { type: 'stop', seat } as const;
  // At the stopping point the table's own buttons ask. A test lets her try it at any time.
  const offersStop =
    !state.matches('deciding') && state.can(stop) && (!hints || legalMoves(view, 'stop').length > 0);

  return (
    <HandsOnTable
      {...{ table, takesFocus }}
      layout={desk.rack}
      coaching={{ hints, blind: true, mush }}
      onTheFelt={
        <>
          {offersStop && (
            <button className="button minor stop" onClick={() => send(stop)}>
              Stop the Charleston
            </button>
          )}
          {bonus.length > 0 && (
            <p className="her-bonus">
              <Tiles groups={[bonus]} /> Laid down, and replaced
            </p>
          )}
        </>
      }
      aboveRack={later && desk.pinned && <later.Aim {...{ view, desk }} />}
      underControls={
        <>
          {isOver && (
            <div className="choices even">
              <button className="button primary" onClick={onPlayOn}>
                Play on
              </button>
              <button className="button" onClick={() => sheets.show('review')}>
                Review my passes
              </button>
            </div>
          )}
          <Tools
            desk={desk}
            hasCoach={!isOver}
            onUndo={canTakeBack(log, seat) ? () => send({ type: 'UNDO' }) : undefined}
          />
          <p role="status" aria-label="Result" />
        </>
      }
    >
      {(shown, choose) =>
        later && <later.Aside view={shown} desk={desk} isAsked={!isOver} onChoose={choose} />
      }
    </HandsOnTable>
  );
}
