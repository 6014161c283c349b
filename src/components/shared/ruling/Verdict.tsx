import type { JSX, ReactNode } from 'react';
import { Mark } from '#components/ui/Mark.tsx';
import type { RuleId } from '#teaching/rulings/record.ts';
import { RuleNote, type NoteForm } from './RuleNote.tsx';

interface VerdictProps {
  right: boolean;
  rule?: RuleId | null;
  form?: NoteForm;
  children: ReactNode;
}

export function Verdict({ right, rule, form, children }: VerdictProps): JSX.Element {
  const result = right ? 'right' : 'wrong';
  return (
    <div className={`callout stack verdict ${result}`}>
      <p>
        <b>
          <Mark result={result} /> {right ? 'That’s it.' : 'Not quite.'}
        </b>{' '}
        {children}
      </p>
      {rule && <RuleNote id={rule} form={form} />}
    </div>
  );
}
