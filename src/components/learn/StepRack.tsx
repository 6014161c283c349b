import type { JSX } from 'react';
import { Printed } from '#components/board/Printed.tsx';
import { positionsOf, Rack } from '#components/board/Rack.tsx';
import type { Selection } from '#components/board/use-selection.ts';
import type { Picture } from '#teaching/lessons/step.ts';

interface StepRackProps {
  picture: Picture;
  /** Given while there are tiles to choose. */
  selection?: Selection;
}

/** The learner's side of the table: the line that is being played, and the rack. */
export function StepRack({ picture: { felt, rack, goal }, selection }: StepRackProps): JSX.Element | null {
  if (!rack) return null;
  const chosen = selection?.own ?? positionsOf(rack.tiles, rack.lifted);
  const scene = felt.kind === 'table' ? felt.scene : undefined;
  return (
    <div className="hand">
      {goal && (
        <p className="goal row">
          <small>{goal.name}</small>
          <Printed groups={goal.groups} />
          <small>{`${goal.toGo} to go`}</small>
        </p>
      )}
      {felt.kind === 'line' && (
        <p className="goal row">
          <small>Your rack</small>
        </p>
      )}
      <Rack
        tiles={rack.tiles}
        fresh={rack.fresh}
        source={rack.fresh.length > 0 ? (scene?.turn ? 'wall' : 'bottom') : undefined}
        shown={scene?.board && { ...scene, board: scene.board, seat: scene.you }}
        chosen={chosen}
        onToggle={selection?.toggle}
      />
    </div>
  );
}
