import { Fragment, useRef, type JSX } from 'react';
import { flushSync } from 'react-dom';
import { Printed } from '#components/board/Printed.tsx';
import { Button } from '#components/ui/Button.tsx';
import { TextField } from '#components/ui/TextField.tsx';
import { COLORS, HAND_SIZE, sizeOf, type Color } from '#engine/card/notation.ts';
import { LONGEST_ROW } from '#engine/card/typed/line.ts';
import { versionsOf, withColor, withGroups, withSymbol, type Draft } from './draft.ts';

const SYMBOLS = [...'1234567890FDNEWSRG'];
const erase = (before: string): string => before.replace(/(-or- ?|.)$/, '');
const after = (color: Color): Color => COLORS[COLORS.indexOf(color) + 1] ?? COLORS[0];

export function GroupsField({
  draft,
  onChange,
}: {
  draft: Draft;
  onChange: (draft: Draft) => void;
}): JSX.Element {
  const { groups } = draft;
  const versions = versionsOf(draft);
  const all = versions.flat();
  const field = useRef<HTMLInputElement>(null);

  /** A key changes what comes before the cursor, or the whole text if she is not in the field. */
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

  const key = (label: string, change: (before: string) => string, className = ''): JSX.Element => (
    <button
      key={label}
      type="button"
      className={`button ${className}`}
      data-repeats
      // The field keeps the focus, and so its cursor.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => press(change)}
    >
      {label}
    </button>
  );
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
        <div className="row inks">
          {all.length === 0 && <span className="quiet small">Match the colors on your card.</span>}
          {versions.map((version, at) => (
            <Fragment key={at}>
              {at > 0 && <i>or</i>}
              {version.map((group) => {
                const [place, { color }] = [all.indexOf(group), group];
                return color ? (
                  <Button
                    key={place}
                    type="button"
                    data-repeats
                    aria-label={`${group.symbols}${color}, change color`}
                    onClick={() => onChange(withColor(draft, group, after(color)))}
                  >
                    <Printed groups={[group]} />
                  </Button>
                ) : (
                  <Printed key={place} groups={[group]} />
                );
              })}
            </Fragment>
          ))}
        </div>
      </fieldset>
    </>
  );
}
