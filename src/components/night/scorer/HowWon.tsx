import type { JSX } from 'react';
import { Select } from '#components/ui/Options.tsx';
import { WAYS_TO_WIN, type WonBy } from '#engine/classic/hand.ts';
import { SCORING_NAMES, SCORINGS } from '#engine/classic/scorings.ts';
import { parseSeat, SEAT_NAMES, SEATS } from '#engine/seats.ts';
import { sortTiles, tileName } from '#engine/tiles.ts';
import { tidyWord } from '#links/words.ts';
import { parseOneTile, pickWord, type Form, type FormReading } from './form.ts';

interface HowWonProps {
  form: Form;
  reading: FormReading;
  onChange: (change: Partial<Form>) => void;
}

const WAYS: Record<WonBy, string> = {
  discard: 'A discard',
  wall: 'The wall',
  replacement: 'A replacement',
  deal: 'The deal',
};

export function HowWon({ form, reading: { hand, scored }, onChange }: HowWonProps): JSX.Element {
  const [seat, won, scoring] = [
    parseSeat(tidyWord(form.seat)),
    pickWord(WAYS_TO_WIN, form.won),
    pickWord(SCORING_NAMES, form.scoring),
  ];
  const seats = SEATS.map((value) => ({ value, label: SEAT_NAMES[value] }));
  const tiles = [...new Set(sortTiles([...(hand?.loose ?? []), ...(scored?.tile ? [scored.tile] : [])]))].map(
    (value) => ({
      value,
      label: tileName(value),
    }),
  );

  /** A value that could not be read shows as "Choose", not as whichever option comes first. */
  const select = (
    name: keyof Form,
    legend: string,
    value: string | null | undefined,
    options: { value: string; label: string }[],
  ): JSX.Element => {
    const known = options.some((option) => option.value === value);
    return (
      <Select
        legend={legend}
        value={(known && value) || ''}
        options={known ? options : [{ value: '', label: 'Choose' }, ...options]}
        onChange={(chosen) => onChange({ [name]: chosen, ...(name === 'seat' && { from: '' }) })}
      />
    );
  };

  return (
    <div className="fields">
      {select('seat', 'Winner’s seat', seat, seats)}
      {select(
        'won',
        'Won from',
        won,
        WAYS_TO_WIN.map((value) => ({ value, label: WAYS[value] })),
      )}
      {won !== 'deal' && select('tile', 'Winning tile', scored?.tile ?? parseOneTile(form.tile), tiles)}
      {won === 'discard' &&
        (scoring !== '1920s' || form.from) &&
        select(
          'from',
          'Discarded by',
          parseSeat(tidyWord(form.from)),
          seats.filter(({ value }) => value !== seat),
        )}
      {select(
        'scoring',
        'Scoring table',
        scoring,
        SCORING_NAMES.map((value) => ({ value, label: SCORINGS[value].name })),
      )}
    </div>
  );
}
