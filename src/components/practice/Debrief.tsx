import { use, useMemo, type JSX } from 'react';
import type { Move } from '../../engine/game.ts';
import type { TableContext } from '../../machines/table.ts';
import type { CharlestonView } from '../../engine/view.ts';
import { repeat, sortTiles } from '../../engine/tiles.ts';
import { coachMove } from '../../teaching/advice.ts';
import { recapOf } from '../../teaching/debrief.ts';
import type { RuleId } from '../../teaching/rule-record.ts';
import { Tiles, type Face } from '../table/Tile.tsx';
import { ShortRulesContext } from '../ui/Island.tsx';
import { RuleNote } from '../ui/RuleNote.tsx';
import { NearHand } from '../card/NearHand.tsx';
import { Sheet } from './Sheet.tsx';

const facesOf = (move: Move, { held }: CharlestonView): Face[] =>
  move.type === 'pass' ? [...sortTiles(move.tiles), ...repeat<Face>('back', move.blind.length + held)] : [];

export function Debrief({
  log,
  seat,
  slips,
  onClose,
}: Pick<TableContext, 'log' | 'seat' | 'slips'> & { onClose: () => void }): JSX.Element {
  const shortRules = use(ShortRulesContext);
  const { before, after, best, progress, passes } = useMemo(() => recapOf(log, seat), [log, seat]);
  const slipped = [...new Set(slips)].filter((rule): rule is RuleId => Object.hasOwn(shortRules, rule));
  return (
    <Sheet title="How it went" isWhole onClose={onClose}>
      <p>
        <b>Progress toward your best hand.</b> {progress} “To go” counts the tiles that it still needs.
      </p>
      {best && <NearHand match={best} />}
      {Object.entries({ 'Your rack as dealt': before, 'Your rack after the Charleston': after }).map(
        ([caption, rack]) => (
          <figure className="felt" key={caption}>
            <Tiles groups={[sortTiles(rack)]} compact />
            <figcaption>{caption}</figcaption>
          </figure>
        ),
      )}
      {passes.length > 0 && (
        <table className="passes">
          <caption>Your passes beside the coach’s. The coach’s are advice, not the only good answer.</caption>
          <thead>
            <tr>
              <th scope="col">Pass</th>
              <th scope="col">You</th>
              <th scope="col">Coach</th>
            </tr>
          </thead>
          <tbody>
            {passes.map(({ view, move, isTakenBack }) => (
              <tr key={view.pass.id}>
                <th scope="row">{view.pass.name}</th>
                {isTakenBack ? (
                  <td colSpan={2}>Taken back, because the Charleston was stopped.</td>
                ) : (
                  [move, coachMove({ ...view, task: 'pass' })].map((each, at) => (
                    <td key={at}>
                      <Tiles groups={[facesOf(each, view)]} compact />
                    </td>
                  ))
                )}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      <h3>Rule slips</h3>
      {slipped.length === 0 && <p className="callout right">None. Every move was legal.</p>}
      {slipped.map((rule) => (
        <div className="callout" key={rule}>
          <RuleNote id={rule} />
        </div>
      ))}
    </Sheet>
  );
}
