import type { JSX } from 'react';
import { NearHand } from '#components/board/NearHand.tsx';
import { Tiles, type Face } from '#components/board/Tile.tsx';
import type { Move } from '#engine/game.ts';
import { repeat, sortTiles } from '#engine/tiles.ts';
import type { SeatView } from '#engine/view.ts';
import type { Advice } from '#teaching/coach/advice.ts';
import { countWord } from '#teaching/narration/words.ts';
import './advice.css';

export const AdviceLabel = (): JSX.Element => (
  <span className="label" data-label="Advice">
    Advice
  </span>
);

export const AdviceWords = ({ advice }: { advice: Advice }): JSX.Element => (
  <p>
    <AdviceLabel /> {advice.words.join(' ')}
  </p>
);

/** Teachers differ on stopping, so neither answer is marked right or wrong. */
export function StopNote({ advice, isSame }: { advice: Advice; isSame?: boolean }): JSX.Element {
  const other = advice.move.type === 'stop' ? 'stop the Charleston' : 'go on with the Charleston';
  return (
    <div className="callout verdict">
      <p>
        <b>The coach would {isSame ? 'do the same' : other}.</b> Teachers differ on this, and either is
        allowed.
      </p>
      <AdviceWords advice={advice} />
    </div>
  );
}

/** Only the tiles on the rack carry the coach's mark. */
export function markedWords({ move, faceDown, tiles }: Advice): string {
  if (move.type === 'let-go' || move.type === 'call')
    return `The coach would ${move.type === 'call' ? 'call it' : 'let it go'}.`;
  return faceDown.length === 0
    ? 'The coach’s choice is marked.'
    : `The coach would pass ${countWord(faceDown.length)} blind${tiles.length > 0 ? ', with what is marked' : ''}.`;
}

function oddsWords(chance: number): string {
  const how = chance < 5 ? 'Fewer than 5' : chance > 95 ? 'Over 95' : `About ${chance}`;
  return `${how} in 100 hands like this win, played the coach’s way.`;
}

/** The hand that the advice is about, and all that the coach has to add. */
export function AdviceDetail({ advice: { hand, asides, chance } }: { advice: Advice }): JSX.Element {
  const points = chance === undefined ? asides : [...asides, oddsWords(chance)];
  return (
    <>
      {hand && <NearHand match={hand} isPlain />}
      {points.length > 0 && (
        <ul>
          {points.map((words) => (
            <li key={words}>{words}</li>
          ))}
        </ul>
      )}
    </>
  );
}

const MOVE_NAMES: Partial<Record<Move['type'], string>> = {
  'let-go': 'Let it go',
  call: 'Call, with',
  exchange: 'Exchange',
  discard: 'Discard',
  mahjong: 'Mahjong',
};

function facesOf(move: Move, view: SeatView): Face[] {
  if ('tile' in move) return [move.tile];
  const unseen = move.type === 'pass' && view.phase === 'charleston' ? move.blind.length + view.held : 0;
  return 'tiles' in move ? [...sortTiles(move.tiles), ...repeat<Face>('back', unseen)] : [];
}

/** A move in a word or two, with its tiles. */
export function MoveShown({ move, view }: { move: Move; view: SeatView }): JSX.Element {
  const faces = facesOf(move, view);
  return (
    <span className="move-shown">
      {move.type === 'offer' ? `Offer ${countWord(move.count)}` : MOVE_NAMES[move.type]}
      {faces.length > 0 && <Tiles groups={[faces]} compact />}
    </span>
  );
}
