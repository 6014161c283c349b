import { useId, type JSX } from 'react';
import './forms.css';

/** For a choice whose options are fixed. */
export interface ChoiceProps<T> {
  legend: string;
  onChange: (value: T) => void;
}

interface OptionsProps<T> extends ChoiceProps<T> {
  options: readonly { value: T; label: string }[];
  value: T;
}

export function Options<T>({ legend, options, value, onChange }: OptionsProps<T>): JSX.Element {
  const name = useId();
  return (
    <fieldset>
      <legend>{legend}</legend>
      <div className="options wrapping">
        {options.map((option) => (
          <label className="option" key={option.label}>
            <input
              type="radio"
              name={name}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
            />
            {option.label}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

interface CheckProps {
  label: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export const Check = ({ label, checked, onChange }: CheckProps): JSX.Element => (
  <label className="option">
    <input type="checkbox" checked={checked} onChange={(event) => onChange(event.target.checked)} />
    {label}
  </label>
);

export function Select<T extends string>({ legend, options, value, onChange }: OptionsProps<T>): JSX.Element {
  const id = useId();
  return (
    <div className="field">
      <label htmlFor={id}>
        <b>{legend}</b>
      </label>
      <select id={id} className="input" value={value} onChange={(event) => onChange(event.target.value as T)}>
        {options.map((option) => (
          <option key={option.value} value={option.value}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}
