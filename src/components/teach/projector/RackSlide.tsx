import type { JSX } from 'react';
import { Exposures, TilesOnView } from '#components/board/Felt.tsx';
import { NearHand } from '#components/board/NearHand.tsx';
import { positionsOf, Rack } from '#components/board/Rack.tsx';
import { Table } from '#components/board/Table.tsx';
import { Tile } from '#components/board/Tile.tsx';
import { useSelection } from '#components/board/use-selection.ts';
import { AdviceWords, markedWords, StopNote } from '#components/shared/advice/AdviceParts.tsx';
import { sortTiles } from '#engine/tiles.ts';
import type { LiveView } from '#players/rating.ts';
import type { RackQuestion } from '#teaching/class/racks.ts';
import { questionAt } from '#teaching/narration/choice-question.ts';
import { passScene } from '#teaching/narration/scenes.ts';
import { decidingTalk } from '#teaching/narration/table-talk.ts';

function TableNow({ view }: { view: LiveView }): JSX.Element {
  if (view.phase === 'charleston')
    return (
      <Table scene={view.task === 'decide' ? decidingTalk(view).scene : passScene(view.pass, view.seat)} />
    );
  return (
    <div className="on-view">
      <TilesOnView view={view} />
    </div>
  );
}

function Answer({ view, advice }: RackQuestion): JSX.Element {
  return (
    <div className="answer">
      {view.task === 'decide' ? (
        <StopNote advice={advice} />
      ) : (
        <div className="callout right">
          {advice.faceDown.length > 0 && <b>{markedWords(advice)}</b>}
          <AdviceWords advice={advice} />
        </div>
      )}
      {advice.hand && <NearHand match={advice.hand} isPlain />}
      {view.phase === 'play' && ['exchange', 'mahjong'].includes(advice.move.type) && (
        <div className="on-view">
          <Exposures view={view} />
        </div>
      )}
    </div>
  );
}

/** Give each its own key. Until the answer is shown, a tap lifts a tile that the class has called out. */
export function RackSlide({ isAnswered, ...asked }: RackQuestion & { isAnswered: boolean }): JSX.Element {
  const { view, advice } = asked;
  const rack = sortTiles(view.rack);
  const { own: lifted, toggle } = useSelection(rack, view);
  return (
    <>
      <h2>
        {view.task === 'answer' && <Tile tile={view.discard} silent />}
        {view.task === 'discard' && advice.move.type !== 'discard'
          ? 'It is your turn. What would you do?'
          : questionAt(view)}
      </h2>
      <div className="stage">{isAnswered ? <Answer {...asked} /> : <TableNow view={view} />}</div>
      <Rack
        tiles={rack}
        fresh={isAnswered ? [] : view.fresh}
        chosen={isAnswered ? positionsOf(rack, advice.tiles) : lifted}
        advised={isAnswered ? advice.tiles : []}
        onToggle={isAnswered ? undefined : toggle}
      />
    </>
  );
}
