import type { JSX } from 'react';
import { paymentsFor } from '../../engine/play/payments.ts';
import { Options } from '../ui/Options.tsx';
import { RuleNote } from '../ui/RuleNote.tsx';
import { useHistoryState } from '../ui/use-history-state.ts';
import { MAX_VALUE, parseValue } from './parse-value.ts';

const HANDS = [
  { value: 'jokers', label: 'Has a joker' },
  { value: 'jokerless', label: 'No jokers' },
  { value: 'singles', label: 'Singles and Pairs' },
];

export function Calculator(): JSX.Element {
  const [{ typed, selfPicked, hand }, change] = useHistoryState('win', {
    typed: '25',
    selfPicked: false,
    hand: 'jokers',
  });
  const value = parseValue(typed);
  const payments =
    value &&
    paymentsFor({ value, selfPicked, jokerless: hand !== 'jokers', singlesAndPairs: hand === 'singles' });
  return (
    <div className="stack">
      <label className="field">
        <span>Value on the card</span>
        <input
          className="input"
          inputMode="decimal"
          value={typed}
          aria-invalid={!value}
          onChange={(event) => change({ typed: event.target.value })}
        />
      </label>
      <Options
        legend="The winning tile"
        value={selfPicked}
        onChange={(next) => change({ selfPicked: next })}
        options={[
          { value: false, label: 'A discard' },
          { value: true, label: 'Self-picked' },
        ]}
      />
      <Options legend="The hand" value={hand} onChange={(next) => change({ hand: next })} options={HANDS} />
      <div role="status" aria-label="Payments" className={`callout owed ${payments ? 'right' : 'wrong'}`}>
        {payments ? (
          <p>
            <b>
              {payments.discarder === null
                ? `All three pay ${payments.others}.`
                : `The discarder pays ${payments.discarder}. The other two pay ${payments.others} each.`}
            </b>{' '}
            The winner collects {payments.total}.
          </p>
        ) : (
          <p>
            Type the hand’s value as a whole number from 1 to {MAX_VALUE}, such as 25, or as money under $10,
            such as $0.25.
          </p>
        )}
      </div>
      {payments ? payments.rules.map((rule) => <RuleNote key={rule} id={rule} form="link" />) : null}
    </div>
  );
}
