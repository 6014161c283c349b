import { useState, type JSX } from 'react';
import { Rack } from '#components/board/Rack.tsx';
import { tileName, type Tile } from '#engine/tiles.ts';
import type { RackControl } from './use-rack.ts';

export function Arranger({ tiles, rack }: { tiles: Tile[]; rack: RackControl }): JSX.Element {
  const [lifted, setLifted] = useState<number | null>(null);
  const shown = rack.layOut(tiles);
  const liftedTile = shown[lifted ?? -1];

  function move(from: number, to: number): void {
    if (from !== to) rack.onMove(shown, from, to);
    setLifted(null);
  }

  return (
    <div className="stack arranger">
      <p role="status">
        {liftedTile
          ? `Now tap the place where the ${tileName(liftedTile)} should go.`
          : 'Tap a tile, then the place where it should go. Or drag it there.'}
      </p>
      <Rack
        name="Tiles to arrange"
        tiles={shown}
        fresh={[]}
        chosen={lifted === null ? [] : [lifted]}
        onToggle={(position) => (lifted === null ? setLifted(position) : move(lifted, position))}
        onMove={move}
      />
      <div className="row fill" onClick={() => setLifted(null)}>
        {(['suit', 'rank'] as const).map((order) => (
          <button key={order} className="button" onClick={() => rack.sort(order)}>
            Sort by {order}
          </button>
        ))}
      </div>
    </div>
  );
}
