import { useState, type JSX } from 'react';
import { Rack } from '#components/board/Rack.tsx';
import { copiesFault, MarkedGroup, TilePalette } from '#components/board/TilePalette.tsx';
import { useSelection } from '#components/board/use-selection.ts';
import { MinorButton } from '#components/ui/Button.tsx';
import { useEntryNote } from '#components/ui/use-history.ts';
import { HAND_SIZE } from '#engine/card/notation.ts';
import { isExposure, type Holding } from '#engine/card/typed/rack.ts';
import type { Tile } from '#engine/tiles.ts';

interface RackTilesProps {
  holding: Holding;
  onChange: (holding: Holding) => void;
}

/** The learner's tiles, to add to and change by tapping. */
export function RackTiles({ holding: { rack, exposed }, onChange }: RackTilesProps): JSX.Element {
  const { own: chosen, toggle } = useSelection(rack, String(rack));
  const [refusal, setRefusal] = useState('');
  // What was entered before it was cleared.
  const [earlier, keep] = useEntryNote<Holding | undefined>('replaced', undefined);
  const picked = rack.filter((_, at) => chosen.includes(at));
  const rest = rack.filter((_, at) => !chosen.includes(at));
  const held = [...rack, ...exposed.flat()];
  const isWhole = held.length >= HAND_SIZE - 1;

  function change(next: Holding): void {
    setRefusal('');
    onChange(next);
  }

  const cleared = held.length === 0 ? earlier : undefined;
  function clearOrRestore(): void {
    keep(cleared ? undefined : { rack, exposed });
    change(cleared ?? { rack: [], exposed: [] });
  }

  function add(tile: Tile): void {
    const fault = copiesFault(held, tile);
    if (fault) setRefusal(fault);
    else if (held.length >= HAND_SIZE) setRefusal(`You have ${held.length} tiles already. Remove one first.`);
    else change({ rack: [...rack, tile], exposed });
  }

  return (
    <>
      <div className="rack-room">
        {rack.length === 0 && <p className="quiet">Tap your tiles below, and they appear here.</p>}
        <Rack tiles={rack} chosen={chosen} onToggle={toggle} />
      </div>
      <div className="row fill">
        <MinorButton disabled={picked.length === 0} onClick={() => change({ rack: rest, exposed })}>
          Remove
        </MinorButton>
        <MinorButton
          disabled={!isExposure(picked)}
          onClick={() => change({ rack: rest, exposed: [...exposed, picked] })}
        >
          Mark exposed
        </MinorButton>
        <MinorButton disabled={held.length === 0 && !cleared} onClick={clearOrRestore}>
          {cleared ? 'Undo' : 'Clear'}
        </MinorButton>
      </div>
      <p className="small quiet rack-news" role={refusal ? 'alert' : undefined}>
        {refusal || `${held.length} of ${HAND_SIZE}. `}
        {!refusal &&
          (isWhole ? <a href="#answer">See what they make</a> : 'Tap yours to remove or expose them.')}
      </p>
      <TilePalette extras={['F', 'J']} onAdd={add} />
      {exposed.map((group, at) => (
        <MarkedGroup
          key={at}
          tiles={group}
          words="Exposed"
          onUnmark={() => change({ rack: [...rack, ...group], exposed: exposed.toSpliced(at, 1) })}
        />
      ))}
    </>
  );
}
