import { useState, type JSX } from 'react';
import { Rack } from '#components/board/Rack.tsx';
import { Tiles } from '#components/board/Tile.tsx';
import { TilePalette } from '#components/board/TilePalette.tsx';
import { Options } from '#components/ui/Options.tsx';
import { toggled } from '#components/ui/toggled.ts';
import { tilesOf, type Hand } from '#engine/classic/hand.ts';
import {
  BONUS_TILES,
  copiesInSet,
  countOf,
  isBonus,
  PLAIN_TILES,
  tileName,
  without,
  type Tile as TileCode,
} from '#engine/tiles.ts';

interface HandEditorProps {
  hand: Hand;
  onChange: (hand: Hand) => void;
}

const TRAYS = {
  Dots: PLAIN_TILES.slice(0, 9),
  Bams: PLAIN_TILES.slice(9, 18),
  Craks: PLAIN_TILES.slice(18, 27),
  'Winds, dragons, jokers, flowers': [...PLAIN_TILES.slice(27), 'J' as const, ...BONUS_TILES],
};
type TrayName = keyof typeof TRAYS;

export function Palette({ hand, onChange }: HandEditorProps): JSX.Element {
  const [tray, setTray] = useState<TrayName>('Dots');
  const [news, setNews] = useState('');
  const held = tilesOf(hand);

  function add(tile: TileCode): void {
    if (countOf(held, tile) >= copiesInSet(tile))
      return setNews(`A set has only ${copiesInSet(tile)} of ${tileName(tile)}.`);
    setNews(`Added ${tileName(tile)}. That makes ${held.length + 1}.`);
    onChange(
      isBonus(tile) ? { ...hand, bonus: [...hand.bonus, tile] } : { ...hand, loose: [...hand.loose, tile] },
    );
  }

  return (
    <div className="stack palette">
      <Options
        legend="Tap tiles to add them"
        value={tray}
        onChange={setTray}
        options={(Object.keys(TRAYS) as TrayName[]).map((name) => ({ value: name, label: name }))}
      />
      <TilePalette className="palette-tiles" tiles={TRAYS[tray]} onAdd={add} />
      <p className="small quiet palette-news" role="status">
        {news}
      </p>
    </div>
  );
}

/** The hand as tiles. Give it a key that changes with the hand, so that a choice never outlives its tiles. */
export function HandEditor({ hand, onChange }: HandEditorProps): JSX.Element {
  const [chosen, setChosen] = useState<number[]>([]);
  const all = [...hand.loose, ...hand.bonus];
  const tiles = chosen.toSorted((a, b) => a - b).map((position) => all[position]!);
  const rest = {
    ...hand,
    loose: hand.loose.filter((_, position) => !chosen.includes(position)),
    bonus: without(hand.bonus, tiles).filter(isBonus),
  };
  const declare = (exposed: boolean): void =>
    onChange({ ...rest, declared: [...hand.declared, { tiles, exposed }] });
  const toggle = (position: number): void => setChosen(toggled(chosen, position));
  return (
    <div className="stack">
      {hand.declared.map((meld, at) => (
        <div className="tray" key={at}>
          <Tiles groups={[meld.tiles]} />
          <p>{meld.exposed ? 'Exposed' : 'Concealed kong'}</p>
          <button
            className="button minor"
            onClick={() =>
              onChange({
                ...hand,
                declared: hand.declared.toSpliced(at, 1),
                loose: [...meld.tiles, ...hand.loose],
              })
            }
          >
            Unmark
          </button>
        </div>
      ))}
      <Rack tiles={all} fresh={[]} chosen={chosen} onToggle={toggle} />
      <p className="small quiet">Tap tiles in your hand to mark them as a meld, or to remove them.</p>
      <div className="row fill">
        <button className="button minor" disabled={tiles.length < 3} onClick={() => declare(true)}>
          Mark exposed
        </button>
        <button className="button minor" disabled={tiles.length < 4} onClick={() => declare(false)}>
          Mark concealed kong
        </button>
        <button className="button minor" disabled={tiles.length === 0} onClick={() => onChange(rest)}>
          Remove
        </button>
      </div>
    </div>
  );
}
