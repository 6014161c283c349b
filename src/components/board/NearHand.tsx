import { memo, type JSX } from 'react';
import type { Match, Slot } from '#engine/card/matcher.ts';
import { tileName, type Tile as TileCode } from '#engine/tiles.ts';
import { lineNote } from '#teaching/narration/card-words.ts';
import { Printed } from './Printed.tsx';
import { Tile } from './Tile.tsx';
import './near-hand.css';

const faceOf = ({ tile, filledBy, needsJoker }: Slot): TileCode =>
  filledBy === 'joker' || needsJoker ? 'J' : tile;

/** A hand's groups. The tiles that are held are solid, and those that are needed are pale and outlined. */
export function SlotTiles({ slots, winner }: { slots: Slot[][]; winner?: TileCode | null }): JSX.Element {
  const all = slots.flat();
  const namesOf = (isHeld: boolean): string =>
    all.flatMap((slot) => (Boolean(slot.filledBy) === isHeld ? tileName(faceOf(slot)) : [])).join(', ') ||
    'nothing';
  const winning = all.findLast((slot) => faceOf(slot) === winner);
  return (
    <span className="slots" role="img" aria-label={`Holds ${namesOf(true)}. Needs ${namesOf(false)}.`}>
      {slots.map((group, number) => (
        <span key={number}>
          {group.map((slot, place) => (
            <Tile
              key={place}
              tile={faceOf(slot)}
              className={slot === winning ? 'winner' : slot.filledBy ? '' : 'ghost'}
              silent
            />
          ))}
        </span>
      ))}
    </span>
  );
}

export function distanceWords(distance = Infinity): string {
  if (distance === Infinity) return 'out of reach';
  return distance === 0 ? 'complete' : `${distance}\u00a0to\u00a0go`;
}

/** It says why the tiles may have other numbers than the line. Working it out is slow, and a line's never changes. */
const Note = memo(({ line }: Pick<Match, 'line'>) => (
  <small className="near-note quiet">{lineNote(line)}</small>
));

interface NearHandProps {
  match: Match;
  /** Goes before the line. The usual one is its section. */
  label?: string;
  /** Shrinks the tiles to one row. */
  isStrip?: boolean;
  hasNote?: boolean;
}

/** A hand in tiles, under its line as the card prints it. */
export function NearHand({
  match,
  label = match.line.section,
  isStrip,
  hasNote = true,
}: NearHandProps): JSX.Element {
  const { line, distance, slots } = match;
  return (
    <span className={isStrip ? 'near-hand stack strip' : 'near-hand stack'}>
      <span className="near-line row">
        {label && <b className="near-label">{label}:</b>}
        <Printed groups={line.versions[0]} />
        {line.concealed && <abbr title="Concealed">C</abbr>}
        {hasNote && <Note line={line} />}
        <b className="to-go">{distanceWords(distance)}</b>
      </span>
      {slots.length > 0 && <SlotTiles slots={slots} />}
    </span>
  );
}
