import type { JSX } from 'react';
import { Options, type ChoiceProps } from '#components/ui/Options.tsx';
import { SEAT_NAMES, SEATS, type Seat } from '#engine/seats.ts';
import type { Variant } from '#engine/variant-names.ts';

const GAMES = [
  { value: 'modern', label: 'Modern, with a card' },
  { value: 'classic', label: 'Classic' },
] as const;
const SEAT_OPTIONS = SEATS.map((value) => ({ value, label: SEAT_NAMES[value] }));

type GameChoiceProps = Omit<ChoiceProps<Variant>, 'legend'> & { variant: Variant };

export const GameChoice = ({ variant, onChange }: GameChoiceProps): JSX.Element => (
  <Options legend="Game" value={variant} options={GAMES} onChange={onChange} />
);

export const SeatChoice = ({ legend, seat, onChange }: ChoiceProps<Seat> & { seat: Seat }): JSX.Element => (
  <Options legend={legend} value={seat} options={SEAT_OPTIONS} onChange={onChange} />
);
