import type { JSX } from 'react';
import { Mark } from '#components/ui/Mark.tsx';
import { directionTo, SEAT_NAMES, type Seat } from '#engine/seats.ts';
import type { Scene } from '#teaching/narration/scenes.ts';
import { playerName } from '#teaching/narration/words.ts';
import { Choosable, type ChoiceState } from './Choosable.tsx';
import { Exposures } from './Exposures.tsx';
import { sideOf } from './geometry.ts';
import { Tile } from './Tile.tsx';
import { travels } from './travel.ts';

interface PlayerProps {
  seat: Seat;
  scene: Scene;
  choice?: ChoiceState;
}

/** The large word is the one that the sentences beside the table use. */
function NamePlate({ seat, scene, choice }: PlayerProps): JSX.Element {
  const { you, byName, hints, turn, arrows = [] } = scene;
  const direction = directionTo(you, seat);
  const isEmpty = seat === scene.empty;
  const note = isEmpty ? 'empty' : scene.notes?.[seat];
  const names = [playerName(seat, you), SEAT_NAMES[seat]];
  const [name, otherName] = byName || !direction ? names : names.toReversed();
  const isReceiving = arrows.some(({ from, to, tone }) => from === you && to === seat && !tone);
  const isLit = turn ? seat === turn : isReceiving && !choice;
  return (
    <Choosable
      className={isLit ? 'plate lit' : 'plate'}
      choice={choice}
      data-spot={direction && sideOf(seat, you)}
    >
      <b>
        {choice?.result && <Mark result={choice.result} />}
        {name}
      </b>{' '}
      <small>
        {direction && <span className={hints && !note ? undefined : 'unseen'}>{direction} </span>}
        {note ? <em>{note}</em> : <span className="other-name">{otherName}</span>}
      </small>
    </Choosable>
  );
}

/** One seat: its rack, its name, what it has laid down and what it has just thrown. */
export function Player({ seat, scene, choice }: PlayerProps): JSX.Element | null {
  const { you, board, news, turn } = scene;
  const side = sideOf(seat, you);
  // The learner's rack is under these scenes, and says where the learner sits.
  if (seat === you && (scene.byName || scene.tray || turn)) return null;
  const thrown = news?.type === 'discard' && news.seat === seat && news.tile;
  const trip = board?.discards.length ?? 0;
  return (
    <div className={`seat ${side} ${seat === scene.empty ? 'empty' : ''}`}>
      <NamePlate seat={seat} scene={scene} choice={choice} />
      {board && <Exposures {...scene} board={board} seat={seat} />}
      {thrown && scene.hasDrawn && <span className="drawn tile back" {...travels(trip, 'wall')} />}
      {turn && (
        <div className="latest" data-spot="latest" {...(thrown && travels(trip, side))}>
          {thrown && <Tile tile={thrown} />}
        </div>
      )}
    </div>
  );
}
