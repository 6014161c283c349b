import { useState, type JSX } from 'react';
import { Rack } from '#components/board/Rack.tsx';
import { copiesFault, MarkedGroup, TilePalette } from '#components/board/TilePalette.tsx';
import { useSelection } from '#components/board/use-selection.ts';
import { MinorButton } from '#components/ui/Button.tsx';
import { makeHandText, tilesOf, type Hand } from '#engine/classic/hand.ts';
import { BONUS_TILES, isBonus, tileName, without, type Tile } from '#engine/tiles.ts';

interface HandEditorProps {
  hand: Hand;
  onChange: (hand: Hand) => void;
}

export function Palette({ hand, onChange }: HandEditorProps): JSX.Element {
  const [news, setNews] = useState('');
  const held = tilesOf(hand);

  function add(tile: Tile): void {
    const fault = copiesFault(held, tile);
    if (fault) return setNews(fault);
    setNews(`Added ${tileName(tile)}. That makes ${held.length + 1}.`);
    onChange(
      isBonus(tile) ? { ...hand, bonus: [...hand.bonus, tile] } : { ...hand, loose: [...hand.loose, tile] },
    );
  }

  return (
    <div className="stack">
      <TilePalette extras={['J', ...BONUS_TILES]} onAdd={add} />
      <p className="small quiet palette-news" role="status">
        {news}
      </p>
    </div>
  );
}

export function HandEditor({ hand, onChange }: HandEditorProps): JSX.Element {
  const all = [...hand.loose, ...hand.bonus];
  const { own: chosen, toggle } = useSelection(all, makeHandText(hand));
  const tiles = all.filter((_, position) => chosen.includes(position));
  const rest = {
    ...hand,
    loose: hand.loose.filter((_, position) => !chosen.includes(position)),
    bonus: without(hand.bonus, tiles).filter(isBonus),
  };
  const declare = (exposed: boolean): void =>
    onChange({ ...rest, declared: [...hand.declared, { tiles, exposed }] });
  const unmark = (meld: Hand['declared'][number]): void =>
    onChange({
      ...hand,
      declared: hand.declared.filter((each) => each !== meld),
      loose: [...meld.tiles, ...hand.loose],
    });
  return (
    <div className="stack">
      {hand.declared.map((meld, at) => (
        <MarkedGroup
          key={at}
          tiles={meld.tiles}
          words={meld.exposed ? 'Exposed' : 'Concealed kong'}
          onUnmark={() => unmark(meld)}
        />
      ))}
      <Rack tiles={all} chosen={chosen} onToggle={toggle} />
      <p className="small quiet">Tap tiles in your hand to mark them as a meld, or to remove them.</p>
      <div className="row fill">
        <MinorButton disabled={tiles.length < 3} onClick={() => declare(true)}>
          Mark exposed
        </MinorButton>
        <MinorButton disabled={tiles.length < 4} onClick={() => declare(false)}>
          Mark concealed kong
        </MinorButton>
        <MinorButton disabled={tiles.length === 0} onClick={() => onChange(rest)}>
          Remove
        </MinorButton>
      </div>
    </div>
  );
}
