import { useMemo, type JSX, type ReactNode } from 'react';
import { Rack } from '#components/board/Rack.tsx';
import { Table } from '#components/board/Table.tsx';
import { useSelection, type Selection } from '#components/board/use-selection.ts';
import { Verdict } from '#components/shared/ruling/Verdict.tsx';
import { Alert } from '#components/ui/Alert.tsx';
import { ButtonRow } from '#components/ui/Button.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { useFocusOnChange, useScrollTo } from '#components/ui/use-attention.ts';
import { useSteady } from '#components/ui/use-steady.ts';
import { turnsOf } from '#engine/game-log.ts';
import type { Move } from '#engine/game.ts';
import { sortTiles, type Tile } from '#engine/tiles.ts';
import { slipScene, slipText, type Coaching } from '#teaching/narration/table-talk.ts';
import { panelNameOf, PANELS, type Panel } from './panels.tsx';
import type { Hand } from './use-hand.ts';
import './hands-on.css';

interface HandsOnTableProps {
  hand: Hand;
  coaching: Coaching;
  order?: RackOrder;
  takesFocus?: boolean;
  /** A legal move that was not what a drill asked for. */
  offTarget?: Move;
  /** Tiles to mark on the rack as the coach's choice. */
  advised?: Tile[];
  onTheFelt?: ReactNode;
  aboveRack?: ReactNode;
  /** At the end it takes the place of the controls, so that nothing else moves up under a finger. */
  underControls?: ReactNode;
  /** Shown after the table. `choose` picks tiles on the rack. */
  children?: (choose: Selection['choose']) => ReactNode;
}

/** The order of the learner's rack, and how it is changed. */
export interface RackOrder {
  layOut: (tiles: Tile[]) => Tile[];
  onChoose?: (shown: Tile[], positions: number[]) => void;
  onMove?: (shown: Tile[], from: number, to: number) => void;
}

/** The table, the rack and the controls of the hand chart, up to East's first discard. */
export function HandsOnTable({ hand, coaching, order, offTarget, ...slots }: HandsOnTableProps): JSX.Element {
  const { state, view, send } = hand;
  const { log, seat, hasLostMoves } = state.context;
  const refused = offTarget ? { move: offTarget, rule: null } : state.context.refused;
  const turns = useMemo(() => turnsOf(log, seat), [log, seat]);
  const name = panelNameOf(state);
  const rack = (order?.layOut ?? sortTiles)(view.rack);
  const selection = useSelection(rack, log, {
    isSingle: name === 'discarding',
    onChange(positions) {
      order?.onChoose?.(rack, positions);
      if (refused || !state.matches({ charleston: { passing: 'choosing' } })) send({ type: 'DISMISS' });
    },
  });
  const isDoubted = state.matches({ charleston: { passing: 'doubting' } });
  const panel: Panel = PANELS[name]({ view, turns, coaching, selection, send, isDoubted });
  const moment = `${name} ${log.moves.length}`;
  const sceneRef = useSteady<HTMLDivElement>(moment);
  const promptRef = useFocusOnChange<HTMLParagraphElement>(moment, slots.takesFocus);
  const verdictRef = useScrollTo<HTMLDivElement>(offTarget ?? refused);
  return (
    <div className="stack play" data-busy={hand.isBusy || undefined}>
      <div className="stack" data-frame>
        <div className="stack scene" ref={sceneRef}>
          <p className="prompt" tabIndex={-1} ref={promptRef}>
            {panel.prompt}
          </p>
          <Table scene={refused?.rule ? slipScene(panel.scene, view, refused.move) : panel.scene}>
            {slots.onTheFelt}
          </Table>
          {panel.tray}
          {slots.aboveRack}
          <Rack
            tiles={rack}
            fresh={view.fresh}
            advised={slots.advised}
            chosen={selection.own}
            onToggle={name === 'passing' || name === 'discarding' ? selection.toggle : undefined}
            onMove={order?.onMove?.bind(null, rack)}
          />
        </div>
        <ButtonRow buttons={panel.controls} onPress={send} />
        {slots.underControls}
        {state.hasTag('stalled') && (
          <NotLoaded what="The other players" onRetry={() => send({ type: 'RETRY' })} />
        )}
        <Alert>{hasLostMoves && 'The saved moves for this deal were not legal, so it starts again.'}</Alert>
        <div role="status" ref={verdictRef}>
          {refused && (
            <Verdict right={false} rule={refused.rule} form="statement">
              {slipText(view, refused.move, refused.rule, coaching.blindGoal)}
            </Verdict>
          )}
        </div>
      </div>
      {slots.children?.(selection.choose)}
    </div>
  );
}
