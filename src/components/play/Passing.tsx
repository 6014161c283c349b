import { useMemo, type JSX } from 'react';
import { Tiles } from '#components/board/Tile.tsx';
import { HandsOnTable } from '#components/shared/hand/HandsOnTable.tsx';
import type { TableControl } from '#components/shared/hand/use-table.ts';
import { canTakeBack } from '#engine/game-log.ts';
import { legalMoves } from '#engine/legal-moves.ts';
import { viewOf } from '#engine/view.ts';
import type { Desk } from './desk.ts';
import { GameLabels } from './GameLabels.tsx';
import { Tools } from './Tools.tsx';
import { advisedTiles, useAdvice } from './use-advice.ts';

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
  const view = useMemo(() => viewOf(log.game, seat), [log, seat]);
  const bonus = view.board.bonus[seat];
  const isOver = state.matches('over');
  const coached = useAdvice(view, { ...desk, isCoached: desk.isCoached && !isOver }, true);
  const doubt = state.matches({ passing: 'doubting' }) ? state.context.held?.remark : undefined;
  const stop = { type: 'stop', seat } as const;
  // At the stopping point the table's own buttons ask. A test lets her try it at any time.
  const offersStop =
    !state.matches('deciding') && state.can(stop) && (!hints || legalMoves(view, 'stop').length > 0);

  return (
    <HandsOnTable
      {...{ table, takesFocus }}
      layout={desk.rack}
      advised={doubt?.advice.tiles ?? advisedTiles(coached)}
      coaching={{ hints, blind: true, mush }}
      onTheFelt={
        <>
          <GameLabels labels={desk.labels} />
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
      aboveRack={
        later &&
        (doubt ? (
          <later.SecondThought {...doubt} />
        ) : coached && !desk.isRoomy ? (
          <later.CoachAdvice {...coached} sheets={sheets} />
        ) : (
          desk.pinned && <later.Aim {...{ view, desk }} />
        ))
      }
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
      {(choose) => later && <later.Aside {...{ view, desk, coached }} onChoose={choose} />}
    </HandsOnTable>
  );
}
