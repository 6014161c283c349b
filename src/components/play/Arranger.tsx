import type { JSX } from 'react';
import { Rack } from '#components/board/Rack.tsx';
import { useSelection } from '#components/board/use-selection.ts';
import { Button } from '#components/ui/Button.tsx';
import { tileName } from '#engine/tiles.ts';
import { useGame } from './game-context.ts';
import { rackOrderOf } from './rack-order.ts';

export function Arranger(): JSX.Element {
  const game = useGame();
  const order = rackOrderOf(game);
  const shown = order.layOut(game.hand.view.rack);
  const { own, tiles, toggle, choose } = useSelection(shown, String(shown));
  function move(from: number, to: number): void {
    if (from !== to) order.onMove(shown, from, to);
    choose([]);
  }
  return (
    <div className="stack arranger">
      <p role="status">
        {tiles[0]
          ? `Now tap the place where the ${tileName(tiles[0])} should go.`
          : 'Tap a tile, then the place where it should go. Or drag it there.'}
      </p>
      <Rack
        name="Tiles to arrange"
        tiles={shown}
        chosen={own}
        onToggle={(position) => (own[0] === undefined ? toggle(position) : move(own[0], position))}
        onMove={move}
      />
      <div className="row fill" onClick={() => choose([])}>
        {(['suit', 'rank'] as const).map((by) => (
          <Button key={by} onClick={() => game.keep({ rack: { order: by } })}>
            Sort by {by}
          </Button>
        ))}
      </div>
    </div>
  );
}
