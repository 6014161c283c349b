import { useDeferredValue, useEffect, useMemo, useState, type JSX } from 'react';
import { gameKey, readSaved, saveGame } from '../../browser/store.ts';
import { adviceFor, COACH } from '../../teaching/advice.ts';
import { deal } from '../../engine/charleston/deal.ts';
import { newGame } from '../../engine/charleston/game.ts';
import { canTakeBack, openSitting, thinkAhead } from '../../engine/charleston/sitting.ts';
import { viewOf } from '../../engine/charleston/view.ts';
import type { SortOrder } from '../../engine/tiles.ts';
import type { TableInput } from '../../machines/table.ts';
import type { SavedGame } from '../../storage/format.ts';
import { Play } from '../hands-on/Play.tsx';
import { useTable } from '../hands-on/use-table.ts';
import { Counsel, NearestHands } from './Coach.tsx';
import { Debrief } from './Debrief.tsx';

export type Setup = Pick<SavedGame, 'deal' | 'seat' | 'blind' | 'test'>;

/** Soon after a move is drawn, while she is still reading it. */
const THINK_AFTER_MS = 200;

interface GameProps {
  setup: Setup;
  takesFocus: boolean;
  onNewDeal: () => void;
}

function inputFor(setup: Setup): TableInput & { unreadable?: true } {
  const fresh = { game: newGame(deal(setup.deal), setup.blind), seat: setup.seat, others: COACH };
  const { moves, slips } = readSaved().games[gameKey(setup)] ?? {};
  try {
    // Only a trial, so that saved moves that are not legal never reach the machine.
    if (moves) openSitting(fresh.game, fresh.seat, COACH, moves);
    return { ...fresh, moves, slips };
  } catch {
    return { ...fresh, unreadable: true };
  }
}

/** Give each deal, seat and blind rule its own key. */
export function Game({ setup, takesFocus, onNewDeal }: GameProps): JSX.Element {
  const [input] = useState(() => inputFor(setup));
  const table = useTable(input);
  const { state, send, actor } = table;
  const [order, setOrder] = useState<SortOrder>('suit');
  const [coached, setCoached] = useState(false);
  const { sitting, slips } = state.context;
  const over = state.matches('over');
  const hasCoach = !over && !setup.test;
  const wantsAdvice = coached && hasCoach;

  // Her move is drawn first, then the advice, then the forty-two tiles of the nearest hands.
  const advised = useDeferredValue(wantsAdvice ? sitting : null);
  const advice = useMemo(() => advised && adviceFor(viewOf(advised.game, advised.seat)), [advised]);
  const hands = useDeferredValue(advice?.hands);

  useEffect(() => {
    const timer = setTimeout(() => thinkAhead(sitting), THINK_AFTER_MS);
    return () => clearTimeout(timer);
  }, [sitting]);

  useEffect(() => {
    let last = actor.getSnapshot().context;
    return actor.subscribe(({ context }) => {
      if (context.sitting !== last.sitting || context.slips !== last.slips)
        saveGame({ ...setup, moves: context.sitting.moves, slips: context.slips });
      last = context;
    }).unsubscribe;
  }, [actor, setup]);

  return (
    <Play
      table={table}
      order={order}
      advised={advised === sitting ? advice?.tiles : undefined}
      takesFocus={takesFocus}
      coaching={{ hints: !setup.test, blind: true }}
    >
      {(view, choose) => (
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
              disabled={!canTakeBack(sitting)}
              onClick={() => send({ type: 'UNDO' })}
            >
              Undo
            </button>
            {view.pass && view.pass.round !== 'courtesy' && !view.undecided && !view.stoppedBy && (
              <button
                className="button minor"
                onClick={() => send({ type: 'MOVE', move: { type: 'stop', seat: view.seat } })}
              >
                Stop the Charleston
              </button>
            )}
            <button className={over ? 'button primary' : 'button minor'} onClick={onNewDeal}>
              New deal
            </button>
          </div>
          {over ? (
            <Debrief sitting={sitting} slips={slips} />
          ) : (
            wantsAdvice && hands && <NearestHands hands={hands} />
          )}
        </div>
      )}
    </Play>
  );
}
