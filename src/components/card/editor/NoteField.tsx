import type { JSX } from 'react';
import { Fold } from '#components/ui/Fold.tsx';
import { Select } from '#components/ui/Options.tsx';
import { TextField } from '#components/ui/TextField.tsx';
import { isWindGroup } from '#engine/card/hands.ts';
import type { PrintedGroup } from '#engine/card/notation.ts';
import { numbersIn, runIn } from '#engine/card/numbers.ts';
import type { Clause, Topic } from '#engine/card/typed/clause.ts';
import { LONGEST_ROW } from '#engine/card/typed/line.ts';
import { readNote } from '#engine/card/typed/note.ts';

interface Menu {
  legend: string;
  topic: Topic;
  /** What holds when the note says nothing on it. */
  usual: string;
  wordings: string[];
  /** Shown even when the note says nothing on it. */
  isCommon?: boolean;
}

function menusFor(groups: PrintedGroup[]): Menu[] {
  const numbers = numbersIn(groups);
  const listed = numbers
    .toSorted()
    .join(', ')
    .replace(/, (\d)$/, ' or $1');
  const likes =
    numbers.length > 1
      ? ['Kong', 'Pung', 'Kong and Pung'].map((kinds) => `Like ${kinds} ${listed}`)
      : ['Like Nos. 3, 6 or 9'];
  const isRun = Math.max(...numbers) - Math.min(...numbers) === numbers.length - 1;
  const free = numbers.length <= 1 ? ['Any Like Nos.'] : isRun ? [`Any ${numbers.length} Consec. Nos.`] : [];
  const apart = numbers.length === 2 ? ['Any 2 Non-Matching Nos.', 'Any 2 Non-Consec. Nos.'] : [];
  return [
    {
      legend: 'Numbers',
      topic: 'numbers',
      usual: 'As printed',
      wordings: [...free, 'Any Like Odd Nos.', 'Any Like Even Nos.', ...apart, ...likes],
      isCommon: true,
    },
    {
      legend: 'Suits',
      topic: 'suits',
      usual: 'As colored',
      wordings: [
        'Any 1 Suit',
        ...['2', '3', '1 or 2', '1 or 3', '2 or 3'].map((count) => `Any ${count} Suits`),
      ],
      isCommon: true,
    },
    {
      legend: 'Dragons',
      topic: 'dragons',
      usual: 'As colored',
      wordings: ['Matching Dragons', 'Opp. Dragon', 'Any Dragon', 'Any 2 Dragons', 'Any 3 Dragons'],
      isCommon: groups.some(({ symbols }) => symbols.includes('D')),
    },
    {
      legend: 'Winds',
      topic: 'winds',
      usual: 'As printed',
      wordings: ['Any Wind', 'Any 2 Winds'],
      isCommon: groups.some(isWindGroup),
    },
    {
      legend: 'The pair',
      topic: 'pair',
      usual: 'As printed',
      wordings: ['Pair Any No. in Run'],
      isCommon: runIn(groups) !== undefined,
    },
    {
      legend: 'Groups that follow the pair',
      topic: 'followers',
      usual: 'None',
      wordings: ['Kong Matches Pair', 'Pung Matches Pair'],
      isCommon: runIn(groups) !== undefined,
    },
    {
      legend: 'Named suits',
      topic: 'named suits',
      usual: 'Any',
      wordings: ['Bams', 'Craks', 'Dots', 'Bams and Craks', 'Bams and Dots', 'Craks and Dots'].map(
        (suits) => `${suits} Only`,
      ),
    },
    { legend: 'Jokers', topic: 'jokers', usual: 'As usual', wordings: ['No Jokers'] },
    { legend: 'Also', topic: 'remark', usual: 'Nothing', wordings: [] },
  ];
}

interface NoteFieldProps {
  note: string;
  groups: PrintedGroup[];
  onChange: (note: string) => void;
}

/** The note as words, and each clause of it as a choice. Either changes the other. */
export function NoteField({ note, groups, onChange }: NoteFieldProps): JSX.Element {
  const { clauses, unknown } = readNote(note);
  const clauseOn = ({ topic }: Menu): Clause | undefined => clauses.find((clause) => clause.topic === topic);
  const menus = menusFor(groups);
  const shown = menus.filter((menu) => menu.isCommon || clauseOn(menu));

  function selectFor(menu: Menu): JSX.Element {
    const chosen = clauseOn(menu);
    const others = clauses.filter((clause) => clause !== chosen).map(({ words }) => words);
    const wordings = [...new Set([...menu.wordings, ...(chosen ? [chosen.words] : [])])];
    return (
      <Select
        key={menu.topic}
        legend={menu.legend}
        value={chosen?.words ?? ''}
        options={[
          { value: '', label: menu.usual },
          ...wordings.map((words) => ({ value: words, label: words })),
        ]}
        onChange={(words) => onChange([...others, words, ...unknown].filter(Boolean).join(', '))}
      />
    );
  }

  return (
    <>
      <TextField
        label="3. Type the note, or choose it below"
        value={note}
        maxLength={LONGEST_ROW}
        placeholder="The words in parentheses"
        aria-invalid={unknown.length > 0}
        onText={onChange}
      />
      <div className="fields note-choices">{shown.map(selectFor)}</div>
      <Fold summary="More choices for the note">
        <div className="fields note-choices">
          {menus.filter((menu) => !shown.includes(menu) && menu.wordings.length > 0).map(selectFor)}
        </div>
      </Fold>
    </>
  );
}
