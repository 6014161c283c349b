import { Fragment, type JSX } from 'react';
import { COLORS, HAND_SIZE, sizeOf, type Color } from '../../engine/card/notation.ts';
import { LONGEST_ROW } from '../../engine/card/typed/line.ts';
import { Printed } from '../table/Printed.tsx';
import { versionsOf, withColor, withGroups, withSymbol, type Draft } from './draft.ts';

const SYMBOLS = [...'1234567890FDNEWSRG'];
const after = (color: Color): Color => COLORS[(COLORS.indexOf(color) + 1) % COLORS.length]!;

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
  const setGroups = (text: string): void => onChange(withGroups(draft, text.slice(0, LONGEST_ROW)));
  const key = (label: string, text: string, className = ''): JSX.Element => (
    <button
      key={label}
      type="button"
      className={`button ${className}`}
      data-repeats
      onClick={() => setGroups(text)}
    >
      {label}
    </button>
  );
  return (
    <>
      <label className="field">
        <span>
          1. Tap or type the groups{' '}
          <span className="quiet">
            ({sizeOf(versions.at(-1) ?? [])} of {HAND_SIZE} tiles)
          </span>
        </span>
        <input
          className="input"
          value={groups}
          maxLength={LONGEST_ROW}
          placeholder="F 1111 222 333 444"
          autoCapitalize="characters"
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          onChange={({ target }) =>
            onChange(withGroups(draft, target.value, target.selectionEnd ?? undefined))
          }
        />
      </label>
      <div className="keypad" role="group" aria-label="Keys">
        {SYMBOLS.map((symbol) => key(symbol, withSymbol(groups, symbol)))}
        {key('Space', `${groups.trimEnd()} `, 'worded')}
        {key('-or-', `${groups.trimEnd()} -or- `, 'worded')}
        {key('Erase', groups.replace(/(-or- ?|.)$/, ''), 'worded')}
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
                  <button
                    key={place}
                    type="button"
                    className="button"
                    data-repeats
                    aria-label={`${group.symbols}${color}, change color`}
                    onClick={() => onChange(withColor(draft, group, after(color)))}
                  >
                    <Printed groups={[group]} />
                  </button>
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
