import { useDeferredValue, useMemo, useState, type JSX } from 'react';
import { gameKey, readSaved, saveGame, tableRulesOf } from '../../browser/store.ts';
import type { WrittenCard } from '../../engine/card/card.ts';
import { newGame } from '../../engine/setup.ts';
import { COACH } from '../../players/coach.ts';
import { adviceFor } from '../../teaching/advice.ts';
import { canTakeBack, openLog } from '../../engine/game-log.ts';
import { viewOf } from '../../engine/view.ts';
import type { SortOrder } from '../../engine/tiles.ts';
import { herView, type TableInput } from '../../machines/table.ts';
import type { SavedGame } from '../../storage/format.ts';
import { HandsOnTable } from '../hands-on/HandsOnTable.tsx';
import { useTable } from '../hands-on/use-table.ts';
import { Counsel, NearestHands } from './Coach.tsx';
import { Debrief } from './Debrief.tsx';

export type Choice = Pick<SavedGame, 'deal' | 'seat' | 'blind' | 'test'>;

interface GameProps {
  setup: Choice;
  card: WrittenCard;
  takesFocus: boolean;
  onNewDeal: () => void;
}

function inputFor(setup: Choice, card: WrittenCard): TableInput & { unreadable?: true } {
  const fresh = {
    game: newGame({
      ...setup,
      variant: 'modern',
      card,
      tableRules: { ...tableRulesOf(readSaved()), blind: setup.blind },
    }),
    seat: setup.seat,
  };
  const { moves, slips } = readSaved().games[gameKey(setup)] ?? {};
  try {
    // Only a trial, so that saved moves that are not legal never reach the machine.
    if (moves) openLog(fresh.game, moves);
    return { ...fresh, moves, slips };
  } catch {
    return { ...fresh, unreadable: true };
  }
}

/** Give each deal, seat and blind rule its own key. */
export function PracticeGame({ setup, card, takesFocus, onNewDeal }: GameProps): JSX.Element {
  const [input] = useState(() => inputFor(setup, card));
  const table = useTable(input, COACH, ({ moves, slips }) => {
    saveGame({ ...setup, moves, slips });
    return true;
  });
  const { state, send } = table;
  const [order, setOrder] = useState<SortOrder>('suit');
  const [coached, setCoached] = useState(false);
  const { log, seat } = state.context;
  const view = herView(state.context);
  const over = state.matches('over');
  const hasCoach = !over && !setup.test;
  const wantsAdvice = coached && hasCoach;

  // Her move is drawn first, then the advice, then the forty-two tiles of the nearest hands.
  const advised = useDeferredValue(wantsAdvice ? log : null);
  const advice = useMemo(() => advised && adviceFor(viewOf(advised.game, seat)), [advised, seat]);
  const hands = useDeferredValue(advice?.hands);

  return (
    <HandsOnTable
      table={table}
      order={order}
      advised={advised === log ? advice?.tiles : undefined}
      takesFocus={takesFocus}
      coaching={{ hints: !setup.test, blind: true }}
    >
      {(choose) => (
        <div className="stack aside">
          {input.unreadable && (
            <p className="callout wrong" role="alert">
              The saved moves for this deal were not legal, so it starts again.
            </p>
          )}
          {wantsAdvice && advice && <Counsel advice={advice} onChoose={choose} />}
          <div className="row fill">
            {hasCoach && (
              <button className="button minor" onClick={() => setCoached(!coached)}>
                {coached ? 'Hide the coach' : 'Ask the coach'}
              </button>
            )}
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
            {view.phase === 'charleston' &&
              view.pass.round !== 'courtesy' &&
              view.task !== 'decide' &&
              !view.stoppedBy && (
                <button className="button minor" onClick={() => send({ type: 'stop', seat })}>
                  Stop the Charleston
                </button>
              )}
            <button className={over ? 'button primary' : 'button minor'} onClick={onNewDeal}>
              New deal
            </button>
          </div>
          {over ? <Debrief {...state.context} /> : wantsAdvice && hands && <NearestHands hands={hands} />}
        </div>
      )}
    </HandsOnTable>
  );
}
