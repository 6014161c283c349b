import type { JSX } from 'react';
import { Select } from '#components/ui/Options.tsx';
import { WAYS_TO_WIN, type WonBy } from '#engine/classic/hand.ts';
import { SCORING_NAMES, SCORINGS } from '#engine/classic/scorings.ts';
import { SEAT_NAMES, SEATS } from '#engine/seats.ts';
import { sortTiles, tileName } from '#engine/tiles.ts';
import { choicesIn, parseOneTile, type FormProps, type FormReading } from './form.ts';

const WAYS: Record<WonBy, string> = {
  discard: 'A discard',
  wall: 'The wall',
  replacement: 'A replacement',
  deal: 'The deal',
};

export function HowWon({ form, hand, scored, onChange }: FormProps & FormReading): JSX.Element {
  const choices = choicesIn(form);
  const { seat, won, scoring } = choices;
  const values = { ...choices, tile: scored?.tile ?? parseOneTile(form.tile) };
  const tiles = [...new Set(sortTiles([...(hand?.loose ?? []), ...(scored?.tile ? [scored.tile] : [])]))];
  const losers = SEATS.filter((each) => each !== seat);
  const asksDiscarder = won === 'discard' && (scoring !== '1920s' || form.from !== '');

  /** A value that could not be read shows as "Choose", not as whichever option comes first. */
  function select<T extends string>(
    name: keyof typeof values,
    legend: string,
    offered: readonly T[],
    labelOf: (value: T) => string,
  ): JSX.Element {
    const options = offered.map((value) => ({ value, label: labelOf(value) }));
    const known = offered.find((value) => value === values[name]);
    return (
      <Select
        legend={legend}
        value={known ?? ''}
        options={known ? options : [{ value: '', label: 'Choose' }, ...options]}
        onChange={(chosen) => onChange({ [name]: chosen, ...(name === 'seat' && { from: '' }) })}
      />
    );
  }

  return (
    <div className="fields">
      {select('seat', 'Winner’s seat', SEATS, (each) => SEAT_NAMES[each])}
      {select('won', 'Won from', WAYS_TO_WIN, (way) => WAYS[way])}
      {won !== 'deal' && select('tile', 'Winning tile', tiles, tileName)}
      {asksDiscarder && select('from', 'Discarded by', losers, (each) => SEAT_NAMES[each])}
      {select('scoring', 'Scoring table', SCORING_NAMES, (name) => SCORINGS[name].name)}
    </div>
  );
}
