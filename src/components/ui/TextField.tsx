import { useId, type ChangeEvent, type ComponentProps, type JSX, type ReactNode } from 'react';
import './forms.css';

/** Codes and tiles are not words, so a phone's keyboard must leave them as they are typed. */
const AS_TYPED = {
  className: 'input',
  autoCapitalize: 'none',
  autoComplete: 'off',
  autoCorrect: 'off',
  spellCheck: false,
};

type FieldProps<Tag extends 'input' | 'textarea'> = ComponentProps<Tag> & {
  label: ReactNode;
  onText?: (text: string) => void;
};

export const TextField = ({ label, onText, ...input }: FieldProps<'input'>): JSX.Element => (
  <label className="field">
    <span>{label}</span>
    <input {...AS_TYPED} onChange={({ target }) => onText?.(target.value)} {...input} />
  </label>
);

/** Its children say how to fill it in. */
export function TextArea({ label, onText, children, ...area }: FieldProps<'textarea'>): JSX.Element {
  const id = useId();
  return (
    <>
      <div className="field">
        <label htmlFor={id}>
          <b>{label}</b>
        </label>
        <textarea
          {...AS_TYPED}
          id={id}
          aria-describedby={`${id}-help`}
          onChange={({ target }) => onText?.(target.value)}
          {...area}
        />
      </div>
      <p className="small quiet" id={`${id}-help`}>
        {children}
      </p>
    </>
  );
}

interface FileButtonProps {
  label: string;
  onFile: (file: File) => Promise<void>;
}

export function FileButton({ label, onFile }: FileButtonProps): JSX.Element {
  async function take({ target }: ChangeEvent<HTMLInputElement>): Promise<void> {
    if (target.files?.[0]) await onFile(target.files[0]);
    // Otherwise the same file could not be chosen twice.
    target.value = '';
  }
  return (
    <label className="button file">
      {label}
      <input className="unseen" type="file" onChange={take} />
    </label>
  );
}
