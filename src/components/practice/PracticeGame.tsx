import { useDeferredValue, useMemo, useRef, useState, type JSX } from 'react';
import { canTakeBack } from '../../engine/game-log.ts';
import { newGame } from '../../engine/setup.ts';
import type { SortOrder } from '../../engine/tiles.ts';
import { viewOf } from '../../engine/view.ts';
import { COACH } from '../../players/coach.ts';
import type { Seating } from '../../storage/game-link.ts';
import type { Place } from '../../storage/place.ts';
import { adviceFor } from '../../teaching/advice.ts';
import { HandsOnTable } from '../hands-on/HandsOnTable.tsx';
import { useTable } from '../hands-on/use-table.ts';
import { Counsel, NearestHands } from './Coach.tsx';
import { Debrief } from './Debrief.tsx';

interface PracticeGameProps extends Seating {
  place: Place<'game'>;
  mush: boolean;
  takesFocus: boolean;
  onMove: () => void;
  onNewDeal: () => void;
}

export function PracticeGame({
  test,
  place,
  mush,
  takesFocus,
  onMove,
  onNewDeal,
  ...props
}: PracticeGameProps): JSX.Element {
  // A saved game keeps the card that it began with.
  const [{ setup, game, saved }] = useState(() => {
    const kept = place.read();
    const begun = kept?.setup ?? props.setup;
    return { setup: begun, game: newGame(begun), saved: kept };
  });
  const table = useTable({ game, seat: setup.seat }, COACH, saved, (progress) => {
    onMove();
    return place.save({ setup, test, ...progress });
  });
  const { state, send } = table;
  const [order, setOrder] = useState<SortOrder>('suit');
  const [coached, setCoached] = useState(false);
  const debrief = useRef<HTMLDivElement>(null);
  const { log, seat } = state.context;
  const over = state.matches('over');
  const hasCoach = !over && !test;
  const wantsAdvice = coached && hasCoach;
  // At the stopping point the table's own buttons ask.
  const offersStop = !state.matches('deciding') && state.can({ type: 'stop', seat });

  // Her move is drawn first, then the advice, then the forty-two tiles of the nearest hands.
  const advised = useDeferredValue(wantsAdvice ? log : null);
  const advice = useMemo(() => advised && adviceFor(viewOf(advised.game, seat)), [advised, seat]);
  const hands = useDeferredValue(advice?.hands);

  function showDebrief(): void {
    debrief.current?.focus({ preventScroll: true });
    debrief.current?.scrollIntoView();
  }

  return (
    <HandsOnTable
      table={table}
      order={order}
      advised={advised === log ? advice?.tiles : undefined}
      takesFocus={takesFocus}
      atTheEnd={
        <button className="button primary" onClick={showDebrief}>
          See how it went
        </button>
      }
      coaching={{ hints: !test, blind: true, mush }}
    >
      {(choose) => (
        <div className="stack aside">
          {/* Each keeps its place from the deal to the end, whether or not it can be used. */}
          <div className="tools">
            <button className="button minor" disabled={!hasCoach} onClick={() => setCoached(!coached)}>
              {wantsAdvice ? 'Hide the coach' : 'Ask the coach'}
            </button>
            <button className="button minor" onClick={() => setOrder(order === 'suit' ? 'rank' : 'suit')}>
              Sort by {order === 'suit' ? 'rank' : 'suit'}
            </button>
            <button
              className="button minor"
              disabled={!canTakeBack(log, seat)}
              onClick={() => send({ type: 'UNDO' })}
            >
              Undo
            </button>
            <button
              className="button minor"
              disabled={!offersStop}
              onClick={() => send({ type: 'stop', seat })}
            >
              Stop the Charleston
            </button>
            <button className="button minor" onClick={onNewDeal}>
              New deal
            </button>
          </div>
          {wantsAdvice && advice && <Counsel advice={advice} onChoose={choose} />}
          {over ? (
            <div tabIndex={-1} ref={debrief}>
              <Debrief {...state.context} />
            </div>
          ) : (
            wantsAdvice && hands && <NearestHands hands={hands} />
          )}
        </div>
      )}
    </HandsOnTable>
  );
}
