import { useDeferredValue, useMemo, useState, type JSX, type SubmitEvent } from 'react';
import { Button, PrimaryButton } from '#components/ui/Button.tsx';
import { Options, Select } from '#components/ui/Options.tsx';
import { useScrollTo } from '#components/ui/use-attention.ts';
import { HAND_SIZE, sizeOf, writeLine } from '#engine/card/notation.ts';
import { limitFault } from '#engine/card/typed/card.ts';
import { readDraft, versionsOf, type Draft } from './draft.ts';
import { Examples } from './Examples.tsx';
import { GroupsField } from './GroupsField.tsx';
import { NoteField } from './NoteField.tsx';
import { inSections, saveCard, type EditedCard } from './saving.ts';
import './editor.css';

const USUAL_SECTIONS = [
  'Year',
  '2468',
  'Like numbers',
  'Sums',
  'Quints',
  'Consecutive run',
  '13579',
  'Winds and dragons',
  '369',
  'Singles and pairs',
];
const VALUES = Array.from({ length: 13 }, (_, step) => 25 + 5 * step);
const lettersOf = (section: string): string => section.toLowerCase().replace(/\W|\band\b/g, '');
const optionsOf = (values: string[]): { value: string; label: string }[] =>
  [...new Set(values)].map((value) => ({ value, label: value || 'None' }));

interface LineEditorProps {
  card: EditedCard;
  draft: Draft;
  onDraft: (draft: Draft) => void;
  /** This line is saved, or left as it was. */
  onDone: () => void;
}

export function LineEditor({ card, draft, onDraft, onDone }: LineEditorProps): JSX.Element {
  const { lines } = card;
  const [news, setNews] = useState<{ good?: string; bad?: string }>({});
  const top = useScrollTo<HTMLDivElement>(news.good ? news : draft.replaces);
  const refusal = useScrollTo<HTMLParagraphElement>(news.bad && news);
  // The tapped key is drawn first, and the example hands after it.
  const settled = useDeferredValue(draft);
  const preview = useMemo(() => readDraft(settled), [settled]);
  const versions = versionsOf(draft);
  const isUnfinished = versions.length > 0 && sizeOf(versions.at(-1) ?? []) < HAND_SIZE;
  const sections = [...lines, draft].map(({ section }) => section);
  const unused = USUAL_SECTIONS.filter((usual) => !sections.map(lettersOf).includes(lettersOf(usual)));
  const replaced = lines.find(({ line }) => line === draft.replaces);

  function change(next: Partial<Draft>): void {
    setNews(({ good }) => ({ good }));
    onDraft({ ...draft, ...next });
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const read = readDraft(draft);
    if (!read.ok) return setNews({ bad: read.message });
    const own = { section: draft.section, name: read.text, line: writeLine(read.line) };
    const next = replaced ? lines.map((each) => (each === replaced ? own : each)) : [...lines, own];
    const isRepeat = next.filter(({ line }) => line === own.line).length > 1;
    const bad = isRepeat ? 'That line is already on your card.' : limitFault(next);
    if (bad) return setNews({ bad });
    saveCard({ ...card, lines: inSections(next) });
    onDone();
    setNews({ good: replaced ? 'Line changed.' : `Line added. That makes ${next.length}.` });
  }

  return (
    <form className="stack" aria-labelledby="editor" onSubmit={submit}>
      <div className="row editor-head" ref={top}>
        <h2 id="editor">{replaced ? 'Change this line' : 'Add a line'}</h2>
        <p role="status">{news.good && <span className="label">{news.good}</span>}</p>
      </div>
      <GroupsField draft={draft} onChange={change} />
      <NoteField note={draft.note} groups={versions[0] ?? []} onChange={(note) => change({ note })} />
      <Options
        legend="4. X or C, and the value"
        value={draft.concealed}
        options={[
          { value: false, label: 'X, exposed' },
          { value: true, label: 'C, concealed' },
        ]}
        onChange={(concealed) => change({ concealed })}
      />
      <div className="fields">
        <Select
          legend="Value"
          value={String(draft.value)}
          options={optionsOf([...VALUES, draft.value].map(String))}
          onChange={(value) => change({ value: Number(value) })}
        />
        <Select
          legend="Section"
          value={draft.section}
          options={optionsOf(['', ...sections, ...unused])}
          onChange={(section) => change({ section })}
        />
      </div>
      <div className="row fill">
        <PrimaryButton>{replaced ? 'Save this line' : 'Add this line'}</PrimaryButton>
        {replaced && (
          <Button type="button" onClick={onDone}>
            Leave it as it was
          </Button>
        )}
      </div>
      {news.bad ? (
        <p className="callout wrong" role="alert" ref={refusal}>
          {news.bad}
        </p>
      ) : preview.ok ? (
        <Examples written={writeLine(preview.line)} />
      ) : (
        <p className={isUnfinished ? 'small quiet' : 'callout'}>
          {isUnfinished ? `Once it has ${HAND_SIZE} tiles, example hands show here.` : preview.message}
        </p>
      )}
    </form>
  );
}
