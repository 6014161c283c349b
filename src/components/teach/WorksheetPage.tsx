import { useState, type JSX } from 'react';
import { freshCode } from '#browser/fresh-code.ts';
import { Waiting } from '#components/board/Waiting.tsx';
import { CodeForm } from '#components/shared/setup/CodeForm.tsx';
import { island } from '#components/shared/site/island.tsx';
import { Button, PrimaryButton } from '#components/ui/Button.tsx';
import { NotLoaded } from '#components/ui/Failure.tsx';
import { LinkFaults } from '#components/ui/LinkFaults.tsx';
import { Options } from '#components/ui/Options.tsx';
import type { WrittenCard } from '#engine/card/card.ts';
import { TopicChoice } from './TopicChoice.tsx';
import { useWorksheet } from './use-worksheet.ts';
import { AnswerKey, Exercises } from './WorksheetPages.tsx';
import './workbench.css';

const PARTS = [
  { value: 'both', label: 'Both' },
  { value: 'exercises', label: 'Worksheet only' },
  { value: 'key', label: 'Answer key only' },
];

function Page({ card }: { card: WrittenCard }): JSX.Element {
  const { plan, faults, value: worksheet, isCurrent, retry, change } = useWorksheet(card);
  const [parts, setParts] = useState('both');
  return (
    <div className="workbench">
      <div className="stack no-print">
        <LinkFaults faults={faults} isPartial />
        <p className="row fill">
          <PrimaryButton disabled={!isCurrent} onClick={() => print()}>
            Print
          </PrimaryButton>
          <Button onClick={() => change({ code: freshCode() })}>Another worksheet</Button>
        </p>
        <Options legend="Worksheet and answer key" value={parts} options={PARTS} onChange={setParts} />
        <TopicChoice kind={plan.kind} onChange={(kind) => change({ kind })} />
        <CodeForm
          key={plan.code}
          label="Worksheet code"
          action="Use this code"
          gives="racks"
          code={plan.code}
          onCode={(code) => change({ code })}
        />
      </div>
      <div className="stack loose sheets" aria-busy={!isCurrent && !retry}>
        {retry ? (
          <NotLoaded what="The worksheet" onRetry={retry} />
        ) : worksheet ? (
          <>
            {parts !== 'key' && <Exercises {...worksheet} />}
            {parts !== 'exercises' && <AnswerKey {...worksheet} />}
          </>
        ) : (
          <Waiting />
        )}
      </div>
    </div>
  );
}

export const WorksheetPage = island(Page, 'Four racks and six rule questions, with an answer key.');
