import { useMemo, useState, type JSX, type ReactNode } from 'react';
import * as talk from '../../teaching/table-talk.ts';
import type { Move } from '../../engine/charleston/game.ts';
import { feedsBlindPass, senderTo } from '../../engine/charleston/passes.ts';
import { turnsOf, type Sitting, type Turn } from '../../engine/charleston/sitting.ts';
import { viewOf, type SeatView } from '../../engine/charleston/view.ts';
import { SEAT_NAMES } from '../../engine/seats.ts';
import { sortTiles, type SortOrder, type Tile } from '../../engine/tiles.ts';
import { positionsOf, Rack } from '../table/Rack.tsx';
import { Table } from '../table/Table.tsx';
import { useFocusOnChange, useScrollTo } from '../ui/hooks.ts';
import { toggled } from '../ui/toggled.ts';
import { PlayControls, type Stage } from './PlayControls.tsx';
import { Tray } from './Tray.tsx';
import type { TableControl } from './use-table.ts';
import { Verdict } from '../ui/Verdict.tsx';

interface PlayProps {
  table: TableControl;
  coaching: talk.Coaching;
  order?: SortOrder;
  takesFocus?: boolean;
  /** Tiles to mark on the rack as the coach's choice. */
  advised?: Tile[];
  /** Shown under the controls. `choose` picks tiles on the rack for her. */
  children?: (view: SeatView, choose: (tiles: Tile[], faceDown: number[]) => void) => ReactNode;
}

interface Selection {
  /** A selection lasts only until the next move. */
  during: Sitting;
  order: SortOrder;
  own: number[];
  faceDown: number[];
}

const STAGE_FOR_TASK = {
  pass: 'passing',
  look: 'looking',
  offer: 'offering',
  discard: 'discarding',
  wait: 'over',
} as const;

function talkFor(
  stage: Stage,
  view: SeatView,
  turns: Turn[],
  coaching: talk.Coaching,
  complete: boolean,
): talk.Talk {
  const lastPass = turns.findLast(({ move }) => move.type === 'pass');
  switch (stage) {
    case 'passing':
      return talk.passingTalk(view, coaching);
    case 'looking':
      return talk.lookingTalk(view, lastPass, coaching);
    case 'watching':
      return talk.watchingTalk(view, turns.at(-1)!);
    case 'deciding':
      return talk.decidingTalk(view);
    case 'offering':
      return talk.offeringTalk(view, coaching);
    case 'discarding':
      return talk.discardingTalk(view, complete);
    case 'over':
      return view.ending
        ? talk.endingTalk(view)
        : { prompt: 'The pass is complete.', scene: talk.deliveredScene(lastPass!) };
  }
}

/** The learner's side of the table machine: the table, her rack and her controls. */
export function Play({
  table: { state, isBusy, send },
  coaching,
  order = 'suit',
  takesFocus,
  advised,
  children,
}: PlayProps): JSX.Element {
  const { sitting, refusal } = state.context;
  const view = viewOf(sitting.game, sitting.seat);
  const turns = useMemo(() => turnsOf(sitting), [sitting]);
  // While a slip is explained, the controls stay, so that she can put it right.
  const stage = state.matches('explaining')
    ? view.undecided
      ? 'deciding'
      : STAGE_FOR_TASK[view.task]
    : (state.value as Stage);
  const complete = stage === 'discarding' && sitting.others.isComplete(view.rack);
  const { prompt, scene } = talkFor(stage, view, turns, coaching, complete);

  const rack = sortTiles(view.rack, order);
  const [selection, setSelection] = useState<Selection>();
  const current = selection?.during === sitting ? selection : { order, own: [], faceDown: [] };
  const tiles = current.own.map((position) => sortTiles(view.rack, current.order)[position]!);
  const own = current.order === order ? current.own : positionsOf(rack, tiles);
  const { faceDown } = current;

  function select(change: Partial<Selection>): void {
    setSelection({ during: sitting, order, own, faceDown, ...change });
    if (refusal) send({ type: 'GO_ON' });
  }
  const onMove = (move: Move): void => send({ type: 'MOVE', move });
  const toggleOwn = (position: number): void =>
    select({ own: stage === 'discarding' ? [position] : toggled(own, position) });
  const toggleFaceDown = coaching.blind
    ? (position: number) => select({ faceDown: toggled(faceDown, position) })
    : undefined;

  const look = (): void => onMove({ type: 'look', seat: view.seat, leave: [] });
  // A beginner taps a face-down tile to turn it over, unless her table lets her leave it.
  const mayLeave =
    !coaching.hints || (view.blindRule === 'across' && !!view.pass && feedsBlindPass(view.pass));

  const promptRef = useFocusOnChange<HTMLParagraphElement>(`${stage} ${sitting.moves.length}`, takesFocus);
  const verdictRef = useScrollTo<HTMLDivElement>(refusal);
  const sender = view.pass && SEAT_NAMES[senderTo(view.pass, view.seat)];
  return (
    <div className="stack play" data-busy={isBusy || undefined}>
      <div className="stack" data-frame>
        <p className="prompt" tabIndex={-1} ref={promptRef}>
          {prompt}
        </p>
        <Table scene={refusal?.rule ? talk.slipScene(scene, view, refusal.move) : scene} />
        {stage === 'passing' && view.held > 0 && (
          <Tray count={view.held} words={`Already chosen: ${view.held} of your 3`} />
        )}
        {stage === 'passing' && view.held === 0 && (
          <Tray
            count={view.passSize!}
            words={coaching.hints ? `Coming from ${sender}` : 'Coming to you'}
            chosen={faceDown}
            onToggle={toggleFaceDown}
          >
            <button className="button minor peek" onClick={look}>
              Look
            </button>
          </Tray>
        )}
        {stage === 'looking' && (
          <Tray
            count={view.arrived}
            words={`From ${sender}, face down`}
            chosen={faceDown}
            onToggle={(mayLeave && toggleFaceDown) || look}
          />
        )}
        <Rack
          tiles={rack}
          fresh={view.fresh}
          advised={advised}
          chosen={own}
          onToggle={stage === 'passing' || stage === 'discarding' ? toggleOwn : undefined}
        />
        <PlayControls
          {...{ stage, view, tiles, faceDown, complete, onMove }}
          hints={coaching.hints}
          onGoOn={() => send({ type: 'GO_ON' })}
        />
        <div role="status" ref={verdictRef}>
          {refusal && (
            <Verdict right={false} rule={refusal.rule} form="statement">
              {talk.slipText(view, refusal.move, refusal.rule, coaching.blindGoal)}
            </Verdict>
          )}
        </div>
      </div>
      {children?.(view, (picked, unseen) => select({ own: positionsOf(rack, picked), faceDown: unseen }))}
    </div>
  );
}
