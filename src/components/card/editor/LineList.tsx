import { useState, type JSX } from 'react';
import { PaperLine } from '#components/board/LineParts.tsx';
import { MinorButton } from '#components/ui/Button.tsx';
import { useEntryNote } from '#components/ui/use-history.ts';
import { parseLine } from '#engine/card/notation.ts';
import { bySection, type OwnLine } from '#engine/card/typed/card.ts';
import { lineNote } from '#teaching/narration/card-words.ts';
import { Examples } from './Examples.tsx';

interface LineListProps {
  lines: OwnLine[];
  onEdit: (line: OwnLine) => void;
  onLines: (lines: OwnLine[]) => void;
}

/** A line at the edge of its section takes the whole section past the next. */
function moved(lines: OwnLine[], own: OwnLine, step: number): OwnLine[] {
  const swapped = <T,>(items: T[], at: number): T[] =>
    items.toSpliced(at, 1).toSpliced(at + step, 0, ...items.slice(at, at + 1));
  const at = lines.indexOf(own);
  if (lines[at + step]?.section === own.section) return swapped(lines, at);
  const sections = bySection(lines);
  return swapped(
    sections,
    sections.findIndex(([name]) => name === own.section),
  ).flatMap(([, each]) => each);
}

function Row({
  own,
  lines,
  onEdit,
  onLines,
  onDelete,
}: LineListProps & { own: OwnLine; onDelete: () => void }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  const line = parseLine(own.line);
  const moveButton = (step: number, way: string): JSX.Element => {
    const neighbor = lines[lines.indexOf(own) + step];
    return (
      <MinorButton disabled={!neighbor} onClick={() => onLines(moved(lines, own, step))}>
        Move {neighbor && neighbor.section !== own.section && 'section '}
        {way}
      </MinorButton>
    );
  };
  return (
    <details className="card-line" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        <PaperLine line={line}>{/\(.*\)/.exec(own.name)?.[0] ?? `(${lineNote(line)})`}</PaperLine>
      </summary>
      {isOpen && (
        <div className="stack">
          <div className="row fill">
            <MinorButton onClick={() => onEdit(own)}>Edit</MinorButton>
            <MinorButton className="danger" onClick={onDelete}>
              Delete
            </MinorButton>
          </div>
          <div className="row fill">
            {moveButton(-1, 'up')}
            {moveButton(1, 'down')}
          </div>
          <Examples written={own.line} />
        </div>
      )}
    </details>
  );
}

export function LineList({ cardId, ...props }: LineListProps & { cardId?: string }): JSX.Element {
  const { lines, onLines } = props;
  // Each deleted line keeps its row while she is on this page, so that she can change her mind.
  const [deleted, setDeleted] = useEntryNote<{ own: OwnLine; at: number }[]>(`deleted-lines ${cardId}`, []);
  const gone = deleted.filter(({ own }) => !lines.some(({ line }) => line === own.line));
  const shown = gone
    .toSorted((a, b) => a.at - b.at)
    .reduce((rows, { own, at }) => rows.toSpliced(at, 0, own), lines);

  function remove(own: OwnLine): void {
    setDeleted([...gone, { own, at: shown.indexOf(own) }]);
    onLines(lines.filter((each) => each !== own));
  }

  function restore(own: OwnLine): void {
    setDeleted(gone.filter((each) => each.own !== own));
    const kept = shown.filter((each) => each === own || lines.includes(each));
    onLines(bySection(kept).flatMap(([, each]) => each));
  }

  if (shown.length === 0)
    return <p className="quiet">None yet. Even a few lines are enough to practice with.</p>;
  return (
    <div className="card stack">
      {bySection(shown).map(([section, owns]) => (
        <div key={section}>
          {section && <h3>{section}</h3>}
          {owns.map((own) =>
            !lines.includes(own) ? (
              <p key={own.line} className="card-line row">
                Line deleted.
                <MinorButton onClick={() => restore(own)}>Bring it back</MinorButton>
              </p>
            ) : (
              <Row key={own.line} {...props} own={own} onDelete={() => remove(own)} />
            ),
          )}
        </div>
      ))}
    </div>
  );
}
