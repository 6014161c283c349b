import { useState, type JSX, type ReactNode } from 'react';
import { Alert } from './Alert.tsx';
import { Button, PrimaryButton } from './Button.tsx';
import { useFocusOnChange } from './use-attention.ts';

interface ConfirmProps {
  /** What would be deleted. The question is dropped if that changes. */
  about?: string;
  question: string;
  /** The words on the two buttons. The safe one leads. */
  no: string;
  yes: string;
  onYes: () => void;
  /** Draws the controls that the question takes the place of. */
  children: (ask: () => void) => ReactNode;
}

/** Asks before something is deleted. */
export function Confirm({ about = '', question, no, yes, onYes, children }: ConfirmProps): JSX.Element {
  const [askedAbout, setAskedAbout] = useState<string>();
  const isAsking = askedAbout === about;
  const ref = useFocusOnChange<HTMLDivElement>(isAsking);
  return (
    <div className="stack" tabIndex={-1} ref={ref}>
      {isAsking ? (
        <>
          <Alert>{question}</Alert>
          <div className="row fill" onClick={() => setAskedAbout(undefined)}>
            <PrimaryButton>{no}</PrimaryButton>
            <Button className="danger" onClick={onYes}>
              {yes}
            </Button>
          </div>
        </>
      ) : (
        children(() => setAskedAbout(about))
      )}
    </div>
  );
}
