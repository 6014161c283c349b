import type { ComponentProps, JSX, ReactNode } from 'react';

type ButtonProps = ComponentProps<'button'>;

const buttonThatLooks = (look: string) =>
  function Button({ className, ...button }: ButtonProps): JSX.Element {
    return <button className={className ? `${look} ${className}` : look} {...button} />;
  };

export const Button = buttonThatLooks('button');

/** The one thing to do on a screen. */
export const PrimaryButton = buttonThatLooks('button primary');

export const MinorButton = buttonThatLooks('button minor');

/** A secondary action, which is only text. */
export const QuietButton = buttonThatLooks('quiet-button');
/** The same, within a sentence. */
export const InlineButton = buttonThatLooks('inline-button');

export interface RowButton<Value> {
  label: string;
  /** Left out while the button cannot be used. */
  value?: Value;
  /** A button that stands alone leads, unless it is plain. */
  isPlain?: boolean;
}

interface ButtonRowProps<Value> {
  buttons: RowButton<Value>[];
  onPress: (value: Value) => void;
}

export const ButtonRow = <Value,>({ buttons, onPress }: ButtonRowProps<Value>): ReactNode =>
  buttons.length > 0 && (
    <div className="choices even">
      {buttons.map(({ label, value, isPlain = buttons.length > 1 }, at) => (
        <button
          // Removing the button that has the focus would cost the browser a whole extra layout.
          key={at}
          className={isPlain ? 'button' : 'button primary'}
          aria-disabled={value === undefined}
          onClick={() => value !== undefined && onPress(value)}
        >
          {label}
        </button>
      ))}
    </div>
  );
