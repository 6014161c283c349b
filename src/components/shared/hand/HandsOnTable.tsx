import { useMemo, type JSX, type ReactNode } from 'react';
import { positionsOf, Rack } from '#components/board/Rack.tsx';
import { Table } from '#components/board/Table.tsx';
import { BY_SUIT, useSelection, type Chosen, type RackLayout } from '#components/board/use-selection.ts';
import { Verdict } from '#components/shared/ruling/Verdict.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { toggled } from '#components/ui/toggled.ts';
import { useFocusOnChange, useScrollTo } from '#components/ui/use-attention.ts';
import { useSteady } from '#components/ui/use-steady.ts';
import { turnsOf } from '#engine/game-log.ts';
import type { Tile } from '#engine/tiles.ts';
import { herView } from '#machines/player.ts';
import { slipScene, slipText, type Coaching } from '#teaching/narration/table-talk.ts';
import { PANELS, type Panel, type PanelName } from './panels.tsx';
import type { TableControl } from './use-table.ts';

interface HandsOnTableProps {
  table: TableControl;
  coaching: Coaching;
  layout?: RackLayout;
  takesFocus?: boolean;
  /** Tiles to mark on the rack as the coach's choice. */
  advised?: Tile[];
  onTheFelt?: ReactNode;
  aboveRack?: ReactNode;
  /** At the end it takes the place of the controls, so that nothing else moves up under her finger. */
  underControls?: ReactNode;
  /** Shown after the table. `choose` picks tiles on the rack for her. */
  children?: (choose: (tiles: Tile[], faceDown: number[]) => void) => ReactNode;
}

const PANEL_NAMES = Object.keys(PANELS) as PanelName[];

/** The learner's side of the table machine: the table, her rack and her controls. */
export function HandsOnTable({
  table: { state, isBusy, isRestarted, send },
  coaching,
  layout = BY_SUIT,
  takesFocus,
  advised,
  onTheFelt,
  aboveRack,
  underControls,
  children,
}: HandsOnTableProps): JSX.Element {
  const { log, seat, refusal } = state.context;
  const view = herView(state.context);
  const turns = useMemo(() => turnsOf(log, seat), [log, seat]);
  const { rack, own, faceDown, tiles, choose } = useSelection(view.rack, layout, log);

  function select(change: Partial<Chosen>): void {
    choose(change);
    if (state.matches('passing') || refusal) send({ type: 'GO_ON' });
  }
  const toggleFaceDown = coaching.blind
    ? (position: number) => select({ faceDown: toggled(faceDown, position) })
    : undefined;

  const name = PANEL_NAMES.find((each) => state.matches(each)) ?? 'waiting';
  const isDoubted = state.matches({ passing: 'doubting' });
  const panel: Panel = PANELS[name]({
    view,
    turns,
    coaching,
    tiles,
    faceDown,
    toggleFaceDown,
    send,
    isDoubted,
  });
  const toggleOwn = (position: number): void =>
    select({ own: panel.chooses === 'one' ? [position] : toggled(own, position) });

  const moment = `${name} ${log.moves.length}`;
  const sceneRef = useSteady<HTMLDivElement>(moment);
  const promptRef = useFocusOnChange<HTMLParagraphElement>(moment, takesFocus);
  const verdictRef = useScrollTo<HTMLDivElement>(refusal);
  return (
    <div className="stack play" data-busy={isBusy || undefined}>
      <div className="stack" data-frame>
        <div className="stack scene" ref={sceneRef}>
          <p className="prompt" tabIndex={-1} ref={promptRef}>
            {panel.prompt}
          </p>
          <Table scene={refusal?.rule ? slipScene(panel.scene, view, refusal.move) : panel.scene}>
            {onTheFelt}
          </Table>
          {panel.tray}
          {aboveRack}
          <Rack
            tiles={rack}
            fresh={view.fresh}
            advised={advised}
            chosen={own}
            onToggle={panel.chooses && toggleOwn}
            onMove={layout.onMove && ((from, to) => layout.onMove?.(rack, from, to))}
          />
        </div>
        {panel.controls.length > 0 && (
          <div className="choices even">
            {panel.controls.map(({ label, event, plain }, at) => (
              <button
                // Removing the button that has the focus would cost the browser a whole extra layout.
                key={at}
                className={plain ? 'button' : 'button primary'}
                disabled={!event}
                onClick={() => event && send(event)}
              >
                {label}
              </button>
            ))}
          </div>
        )}
        {underControls}
        {state.matches('stalled') && (
          <NotLoaded what="The other players" onRetry={() => send({ type: 'RETRY' })} />
        )}
        {isRestarted && turns.length === 0 && (
          <p className="callout wrong" role="alert">
            The saved moves for this deal were not legal, so it starts again.
          </p>
        )}
        <div role="status" ref={verdictRef}>
          {refusal && (
            <Verdict right={false} rule={refusal.rule} form="statement">
              {slipText(view, refusal.move, refusal.rule, coaching.blindGoal)}
            </Verdict>
          )}
        </div>
      </div>
      {children?.((picked, unseen) => select({ own: positionsOf(rack, picked), faceDown: unseen }))}
    </div>
  );
}
