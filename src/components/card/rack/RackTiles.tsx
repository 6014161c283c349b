import { useState, type JSX } from 'react';
import { Rack } from '#components/board/Rack.tsx';
import { Tiles } from '#components/board/Tile.tsx';
import { TilePalette } from '#components/board/TilePalette.tsx';
import { Options } from '#components/ui/Options.tsx';
import { toggled } from '#components/ui/toggled.ts';
import { useReplaced } from '#components/ui/use-replaced.ts';
import { HAND_SIZE } from '#engine/card/notation.ts';
import { isExposure, type Holding } from '#engine/card/typed/rack.ts';
import { copiesInSet, countOf, PLAIN_TILES, tileName, type Tile as TileCode } from '#engine/tiles.ts';

const TRAYS: Record<string, TileCode[]> = {
  Dots: PLAIN_TILES.slice(0, 9),
  Bams: PLAIN_TILES.slice(9, 18),
  Craks: PLAIN_TILES.slice(18, 27),
  Others: [...PLAIN_TILES.slice(27), 'F', 'J'],
};

/** Her tiles, to add to and change by tapping. */
export function RackTiles({
  holding,
  onChange,
}: {
  holding: Holding;
  onChange: (holding: Holding) => void;
}): JSX.Element {
  const { rack, exposed } = holding;
  // A choice lasts only as long as the tiles that it was made from.
  const [choice, setChoice] = useState({ from: '', positions: [] as number[] });
  const [refusal, setRefusal] = useState('');
  const [tray, setTray] = useState('Dots');
  const { earlier, keep } = useReplaced<Holding>();
  const chosen = choice.from === String(rack) ? choice.positions : [];
  const picked = rack.filter((_, at) => chosen.includes(at));
  const rest = rack.filter((_, at) => !chosen.includes(at));
  const held = [...rack, ...exposed.flat()];

  function change(next: Holding): void {
    setRefusal('');
    setChoice({ from: '', positions: [] });
    onChange(next);
  }

  const cleared = held.length === 0 ? earlier : undefined;
  function clearOrRestore(): void {
    keep(cleared ? undefined : { rack, exposed });
    change(cleared ?? { rack: [], exposed: [] });
  }

  function add(tile: TileCode): void {
    if (countOf(held, tile) >= copiesInSet(tile))
      setRefusal(`A set has only ${copiesInSet(tile)} of ${tileName(tile)}.`);
    else if (held.length >= HAND_SIZE) setRefusal(`You have ${held.length} tiles already. Remove one first.`);
    else change({ rack: [...rack, tile], exposed });
  }

  return (
    <>
      <div className="rack-room">
        {rack.length === 0 && <p className="quiet">Tap your tiles below, and they appear here.</p>}
        <Rack
          tiles={rack}
          fresh={[]}
          chosen={chosen}
          onToggle={(at) => setChoice({ from: String(rack), positions: toggled(chosen, at) })}
        />
      </div>
      <div className="row fill">
        <button
          className="button minor"
          disabled={picked.length === 0}
          onClick={() => change({ rack: rest, exposed })}
        >
          Remove
        </button>
        <button
          className="button minor"
          disabled={!isExposure(picked)}
          onClick={() => change({ rack: rest, exposed: [...exposed, picked] })}
        >
          Mark exposed
        </button>
        <button className="button minor" disabled={held.length === 0 && !cleared} onClick={clearOrRestore}>
          {cleared ? 'Undo' : 'Clear'}
        </button>
      </div>
      <p className="small rack-news" role={refusal ? 'alert' : undefined}>
        {refusal || `${held.length} of ${HAND_SIZE}. `}
        {!refusal &&
          (held.length < HAND_SIZE - 1 ? (
            'Tap yours to remove or expose them.'
          ) : (
            <a href="#answer">See what they make</a>
          ))}
      </p>
      <div className="trays">
        <Options
          legend="Tap tiles to add them"
          value={tray}
          options={Object.keys(TRAYS).map((name) => ({ value: name, label: name }))}
          onChange={setTray}
        />
        {Object.entries(TRAYS).map(([name, tiles]) => (
          <TilePalette
            key={name}
            className={name === tray ? 'tile-palette chosen' : 'tile-palette'}
            tiles={tiles}
            onAdd={add}
          />
        ))}
      </div>
      {exposed.map((group, at) => (
        <div className="tray" key={at}>
          <Tiles groups={[group]} />
          <p>Exposed</p>
          <button
            className="button minor"
            onClick={() => change({ rack: [...rack, ...group], exposed: exposed.toSpliced(at, 1) })}
          >
            Unmark
          </button>
        </div>
      ))}
    </>
  );
}
