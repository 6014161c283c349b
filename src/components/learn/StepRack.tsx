import type { JSX } from 'react';
import { Printed } from '#components/board/Printed.tsx';
import { positionsOf, Rack } from '#components/board/Rack.tsx';
import { toggled } from '#components/ui/toggled.ts';
import type { Attempt } from '#teaching/lessons/judge.ts';
import type { PickTask, Picture } from '#teaching/lessons/step.ts';
import { useSlide } from './use-slide.ts';

interface HandProps {
  picture: Picture;
  /** Given while she has tiles to choose. */
  picking?: { task: PickTask; attempt: Attempt; onChoose: (tiles: Partial<Attempt>) => void };
}

/** Her side of the table: the line that she is playing, and her rack. */
export function Hand({ picture: { felt, rack, goal }, picking }: HandProps): JSX.Element | null {
  const ref = useSlide<HTMLDivElement>(String(rack?.tiles));
  if (!rack) return null;
  const { task, attempt, onChoose } = picking ?? {};
  const own = attempt?.own ?? positionsOf(rack.tiles, rack.lifted);
  const toggleOwn = (at: number): void =>
    onChoose?.({ own: task?.isSingle && !own.includes(at) ? [at] : toggled(own, at) });
  return (
    <div className="hand">
      {goal && (
        <p className="goal">
          <small>{goal.name}</small> <Printed groups={goal.groups} /> <small>{`${goal.toGo} missing`}</small>
        </p>
      )}
      {felt.kind === 'line' && (
        <p className="goal">
          <small>Your rack</small>
        </p>
      )}
      <div className="rack-holder" ref={ref}>
        <Rack
          tiles={rack.tiles}
          fresh={rack.fresh}
          chosen={own}
          onToggle={task?.tiles.length ? toggleOwn : undefined}
        />
      </div>
    </div>
  );
}
