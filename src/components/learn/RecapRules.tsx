import type { JSX } from 'react';
import { href } from '#links/paths.ts';
import type { Lesson } from '#teaching/lessons/step.ts';
import { gistOf } from '#teaching/rulings/record.ts';
import type { ShortRule, ShortRules } from '#teaching/rulings/short-rules.ts';
import { Words } from './Words.tsx';

/** A ruling in one sentence. Anything but a plain rule says what it is. */
export const Statement = ({ statement, label, path, question }: ShortRule): JSX.Element => (
  <span className="statement">
    {label !== 'Rule' && <i>{`${label}: `}</i>}
    {statement}{' '}
    <a href={href(path)} aria-label={`More: ${question}`}>
      More
    </a>
  </span>
);

export function RecapRules({
  recap: { rules, words },
  shortRules,
}: Pick<Lesson, 'recap'> & { shortRules: ShortRules }): JSX.Element {
  return (
    <>
      <ul className="recap-rules">
        {rules
          .flatMap((id) => shortRules[id] ?? [])
          .map((rule) => (
            <li key={rule.path}>
              <Statement {...rule} statement={gistOf(rule)} />
            </li>
          ))}
      </ul>
      <Words of={words} />
    </>
  );
}
