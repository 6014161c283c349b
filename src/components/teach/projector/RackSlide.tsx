import type { JSX } from 'react';
import { NearHand } from '#components/board/NearHand.tsx';
import { Rack } from '#components/board/Rack.tsx';
import { Table } from '#components/board/Table.tsx';
import { useSelection } from '#components/board/use-selection.ts';
import { AdviceWords } from '#components/shared/advice/AdviceParts.tsx';
import { sortTiles } from '#engine/tiles.ts';
import type { RackQuestion } from '#teaching/class/racks.ts';
import { questionAt } from '#teaching/narration/choice-question.ts';
import { sceneAt } from '#teaching/narration/table-talk.ts';

/** Until the answer is shown, a tap lifts a tile that the class has called out. */
export function RackSlide({ view, advice, isAnswered }: RackQuestion & { isAnswered: boolean }): JSX.Element {
  const rack = sortTiles(view.rack);
  const { own, faceDown, toggle, toggleFaceDown } = useSelection(rack, view);
  const shown = isAnswered ? advice : undefined;
  return (
    <>
      <h2>
        {view.task === 'discard' && advice.move.type !== 'discard'
          ? 'It’s your turn. What would you do?'
          : questionAt(view)}
      </h2>
      <div className="stage with-answer">
        <Table
          scene={sceneAt(view)}
          tray={{ chosen: shown ? [] : faceDown, advised: shown?.faceDown, onToggle: toggleFaceDown }}
        />
        {shown && (
          <div className="answer callout">
            <AdviceWords
              advice={shown}
              more={view.task === 'decide' && 'Teachers differ on this, and either is allowed.'}
            />
            {shown.hand && <NearHand match={shown.hand} />}
          </div>
        )}
      </div>
      <Rack
        tiles={rack}
        fresh={shown ? [] : view.fresh}
        chosen={shown ? [] : own}
        advice={shown}
        shown={{ board: view.board, seat: view.seat, you: view.seat }}
        onToggle={shown ? undefined : toggle}
      />
    </>
  );
}
