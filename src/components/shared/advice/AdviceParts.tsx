import type { JSX, ReactNode } from 'react';
import { NearHand } from '#components/board/NearHand.tsx';
import { faceName, Tiles, type Face } from '#components/board/Tile.tsx';
import type { Move } from '#engine/game.ts';
import { repeat, sortTiles } from '#engine/tiles.ts';
import type { SeatView } from '#engine/view.ts';
import type { Advice } from '#teaching/coach/advice.ts';
import { countWord } from '#teaching/narration/words.ts';
import './advice.css';

interface AdviceWordsProps {
  advice: Advice;
  /** Ends the reason. */
  more?: ReactNode;
  /** Makes a button of the pictured tiles. */
  onChoose?: () => void;
}

/** What to do, with its tiles, and then why. */
export function AdviceWords({ advice, more, onChoose }: AdviceWordsProps): JSX.Element {
  const { move, tiles, faceDown } = advice;
  const [order, ...reasons] = advice.words;
  const faces = [...sortTiles(tiles), ...faceDown.map(() => 'back' as const)];
  const pictured = (move.type === 'pass' || move.type === 'discard') && faces.length > 0 && (
    <Tiles groups={[faces]} />
  );
  return (
    <>
      <p className="prompt order">
        {order}{' '}
        {pictured && onChoose ? (
          <button aria-label={`Choose ${faces.map(faceName).join(', ')}`} onClick={onChoose}>
            {pictured}
          </button>
        ) : (
          pictured
        )}
        {reasons.length === 0 && more}
      </p>
      {reasons.length > 0 && (
        <p>
          {reasons.join(' ')} {more}
        </p>
      )}
    </>
  );
}

function oddsWords(chance: number): string {
  const how = chance < 5 ? 'Fewer than 5' : chance > 95 ? 'Over 95' : `About ${chance}`;
  return `${how} in 100 hands like this win, played the coach’s way.`;
}

/** The hand that the advice is about, all that the coach has to add, and the runners-up. */
export function AdviceDetail({ advice: { hand, others, asides, chance } }: { advice: Advice }): JSX.Element {
  const points = chance === undefined ? asides : [...asides, oddsWords(chance)];
  return (
    <>
      {hand && <NearHand match={hand} isStrip />}
      {points.map((words) => (
        <p key={words}>{words}</p>
      ))}
      {others.length > 0 && <h3>Keep {others.length > 1 ? 'these' : 'this'} in mind too</h3>}
      {others.map((other) => (
        <NearHand key={other.line.id} match={other} isStrip />
      ))}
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
    <span className="move-shown row">
      {move.type === 'offer' ? `Offer ${countWord(move.count)}` : MOVE_NAMES[move.type]}
      {faces.length > 0 && <Tiles groups={[faces]} compact />}
    </span>
  );
}
