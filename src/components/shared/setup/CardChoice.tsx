import type { JSX } from 'react';
import { Options } from '#components/ui/Options.tsx';

const CARDS = [
  { value: false, label: 'Practice card' },
  { value: true, label: 'My card' },
];

interface CardChoiceProps {
  legend: string;
  isOwn: boolean;
  onChange: (isOwn: boolean) => void;
}

export const CardChoice = ({ legend, isOwn, onChange }: CardChoiceProps): JSX.Element => (
  <Options legend={legend} value={isOwn} options={CARDS} onChange={onChange} />
);
