import { Fragment, useRef, type JSX } from 'react';
import { flushSync } from 'react-dom';
import { Printed } from '#components/board/Printed.tsx';
import { Button } from '#components/ui/Button.tsx';
import { TextField } from '#components/ui/TextField.tsx';
import { COLORS, HAND_SIZE, sizeOf, type Color } from '#engine/card/notation.ts';
import { LONGEST_ROW } from '#engine/card/typed/line.ts';
import { versionsOf, withColor, withGroups, withSymbol, type Draft, type PlacedGroup } from './draft.ts';

const SYMBOLS = [...'1234567890FDNEWSRG'];
const erase = (before: string): string => before.replace(/(-or- ?|.)$/, '');
const nextColor = (color: Color): Color => COLORS[COLORS.indexOf(color) + 1] ?? COLORS[0];

interface GroupsFieldProps {
  draft: Draft;
  onChange: (draft: Draft) => void;
}

export function GroupsField({ draft, onChange }: GroupsFieldProps): JSX.Element {
  const { groups } = draft;
  const versions = versionsOf(draft);
  const field = useRef<HTMLInputElement>(null);

  /** A key changes what comes before the cursor, or the whole text if the field lacks the focus. */
  function press(change: (before: string) => string): void {
    const typing = field.current === document.activeElement ? field.current : null;
    const [start, end] = [typing?.selectionStart ?? groups.length, typing?.selectionEnd ?? groups.length];
    const before = groups.slice(0, start);
    const changed = change === erase && end > start ? before : change(before);
    flushSync(() =>
      onChange(withGroups(draft, (changed + groups.slice(end)).slice(0, LONGEST_ROW), changed.length)),
    );
    typing?.setSelectionRange(changed.length, changed.length);
  }

  const key = (label: string, change: (before: string) => string, className?: string): JSX.Element => (
    <Button
      key={label}
      type="button"
      className={className}
      data-repeats
      // The field keeps the focus, and so its cursor.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => press(change)}
    >
      {label}
    </Button>
  );

  function colorButton(group: PlacedGroup, at: number): JSX.Element {
    const { symbols, color } = group;
    if (!color) return <Printed key={at} groups={[group]} />;
    return (
      <Button
        key={at}
        type="button"
        data-repeats
        aria-label={`${symbols} in color ${color}, change color`}
        onClick={() => onChange(withColor(draft, group, nextColor(color)))}
      >
        <Printed groups={[group]} />
      </Button>
    );
  }

  return (
    <>
      <TextField
        label={
          <>
            1. Tap or type the groups{' '}
            <span className="quiet">
              ({sizeOf(versions.at(-1) ?? [])} of {HAND_SIZE} tiles)
            </span>
          </>
        }
        ref={field}
        value={groups}
        maxLength={LONGEST_ROW}
        placeholder="F 1111 222 333 444"
        autoCapitalize="characters"
        onChange={({ target }) => onChange(withGroups(draft, target.value, target.selectionEnd ?? undefined))}
      />
      <div className="keypad" role="group" aria-label="Keys">
        {SYMBOLS.map((symbol) => key(symbol, (before) => withSymbol(before, symbol)))}
        {key('Space', (before) => `${before.trimEnd()} `, 'worded')}
        {key('-or-', (before) => `${before.trimEnd()} -or- `, 'worded')}
        {key('Erase', erase, 'worded')}
      </div>
      <fieldset>
        <legend>2. Tap a group to change its color</legend>
        <div className="row group-colors">
          {versions.flat().length === 0 && (
            <span className="quiet small">Match the colors on your card.</span>
          )}
          {versions.map((version, at) => (
            <Fragment key={at}>
              {at > 0 && <i>or</i>}
              {version.map(colorButton)}
            </Fragment>
          ))}
        </div>
      </fieldset>
    </>
  );
}
