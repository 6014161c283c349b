import type { JSX } from 'react';
import { capitalized, countWord } from '../../teaching/questions/question.ts';
import type { Move } from '../../engine/charleston/game.ts';
import { COURTESY, receiverOf } from '../../engine/charleston/passes.ts';
import type { SeatView } from '../../engine/charleston/view.ts';
import { DIRECTIONS, seatAt } from '../../engine/seats.ts';
import type { Tile } from '../../engine/tiles.ts';

export type Stage = 'passing' | 'looking' | 'deciding' | 'offering' | 'discarding' | 'watching' | 'over';

interface PlayControlsProps {
  stage: Stage;
  view: SeatView;
  tiles: Tile[];
  faceDown: number[];
  /** Without hints, she picks the direction herself. */
  hints: boolean;
  complete: boolean;
  onMove: (move: Move) => void;
  onGoOn: () => void;
}

/** The buttons for whatever the table is waiting for. */
export function PlayControls({
  stage,
  view,
  tiles,
  faceDown,
  hints,
  complete,
  onMove,
  onGoOn,
}: PlayControlsProps): JSX.Element | null {
  const { seat, pass } = view;
  const button = (label: string, move: Move, primary = true): JSX.Element => (
    <button
      key={move.type + ('to' in move ? move.to : '') + ('count' in move ? move.count : '')}
      className={primary ? 'button primary' : 'button'}
      onClick={() => onMove(move)}
    >
      {label}
    </button>
  );
  const row = (buttons: JSX.Element[]): JSX.Element => <div className="choices even">{buttons}</div>;

  switch (stage) {
    case 'passing': {
      const count = tiles.length + faceDown.length + view.held;
      const move = { type: 'pass', seat, tiles, blind: faceDown } as const;
      if (!hints)
        return row(
          DIRECTIONS.map((direction) =>
            button(`Pass ${count} ${direction}`, { ...move, to: seatAt(seat, direction) }),
          ),
        );
      return row([
        button(`Pass ${pass!.direction} (${count} of ${view.passSize} chosen)`, {
          ...move,
          to: receiverOf(pass!, seat),
        }),
      ]);
    }
    case 'looking': {
      const rest = faceDown.length < view.arrived ? 'and look at the rest' : 'and go on';
      const label =
        faceDown.length > 0 ? `Leave ${faceDown.length} face down ${rest}` : 'Look at your new tiles';
      return row([button(label, { type: 'look', seat, leave: faceDown })]);
    }
    case 'deciding':
      return row([
        button('Continue', { type: 'agree', seat }),
        button('Stop', { type: 'stop', seat }, false),
      ]);
    case 'offering':
      return row(
        [0, 1, 2, 3].map((count) =>
          button(
            capitalized(countWord(count)),
            { type: 'offer', seat, to: receiverOf(COURTESY, seat), count },
            false,
          ),
        ),
      );
    case 'discarding':
      if (complete) return row([button('Declare mahjong', { type: 'mahjong', seat })]);
      return tiles[0]
        ? row([button('Discard this tile', { type: 'discard', seat, tile: tiles[0] })])
        : row([
            <button key="none" className="button" disabled>
              Choose a tile to discard
            </button>,
          ]);
    case 'watching':
      return row([
        <button key="on" className="button primary" onClick={onGoOn}>
          Go on
        </button>,
      ]);
    case 'over':
      return null;
  }
}
