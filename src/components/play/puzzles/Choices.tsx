import type { JSX } from 'react';
import { PASS_SIZE, receiverOf } from '#engine/charleston/passes.ts';
import type { Move } from '#engine/game.ts';
import type { Tile } from '#engine/tiles.ts';
import type { Puzzle } from '#teaching/puzzles/puzzle.ts';

interface Choice {
  label: string;
  /** Left out until she has chosen her tiles. */
  move?: Move;
}

interface ChoicesProps {
  puzzle: Puzzle;
  tiles: Tile[];
  blind: number[];
  onAnswer: (move: Move) => void;
}

function choicesIn({ puzzle: { view, call }, tiles, blind }: ChoicesProps): Choice[] {
  const { seat } = view;
  if (view.task === 'answer')
    return [
      { label: 'Call it', move: call },
      { label: 'Let it go', move: { type: 'let-go', seat } },
    ];
  if (view.phase === 'play') {
    const move: Move | undefined = tiles[0] && { type: 'discard', seat, tile: tiles[0] };
    return [{ label: move ? 'Discard this tile' : 'Choose a tile to discard', move }];
  }
  if (view.task === 'decide')
    return [
      { label: 'Go on', move: { type: 'agree', seat } },
      { label: 'Stop', move: { type: 'stop', seat } },
    ];
  const count = tiles.length + blind.length;
  const isReady = count === PASS_SIZE && !tiles.includes('J');
  return [
    {
      label: `Pass (${count} of ${PASS_SIZE} chosen)`,
      move: isReady ? { type: 'pass', seat, to: receiverOf(view.pass, seat), tiles, blind } : undefined,
    },
  ];
}

export function Choices(props: ChoicesProps): JSX.Element {
  const choices = choicesIn(props);
  return (
    <div className="choices even">
      {choices.map(({ label, move }, at) => (
        <button
          key={at}
          className={choices.length > 1 ? 'button' : 'button primary'}
          disabled={!move}
          onClick={() => move && props.onAnswer(move)}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
