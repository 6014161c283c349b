import type { JSX } from 'react';
import { Options, type ChoiceProps } from '#components/ui/Options.tsx';

const CARDS = [
  { value: false, label: 'Practice card' },
  { value: true, label: 'My card' },
];

export const CardChoice = ({
  legend,
  isOwn,
  onChange,
}: ChoiceProps<boolean> & { isOwn: boolean }): JSX.Element => (
  <Options legend={legend} value={isOwn} options={CARDS} onChange={onChange} />
);
